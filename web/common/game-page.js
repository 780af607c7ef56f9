/** What both games' pages do alike: the address, other tabs, the clock, the common buttons and the host of an embed. */

import { isEmbedded } from "../environment.js";
import { confirmAction, openDialog, toast, watchDialogs } from "../shell/dialog.js";
import { byId, enable } from "../shell/dom.js";
import { announceSolved, measureAgain } from "../shell/embed.js";
import { pageLink } from "../shell/links.js";
import { startPage } from "../shell/page.js";
import { shareLink } from "../shell/share.js";
import { clearGame } from "../storage/storage.js";
import { followAddress, updateAddress } from "./address.js";
import { today } from "./days.js";
import { digest } from "./digest.js";
import { frameGame } from "./game-frame.js";
import { NO_HISTORY } from "./history.js";
import { openPicker } from "./picker/picker.js";
import { savedList } from "./saves/list-view.js";
import { homeOf } from "./saves/slots.js";
import { whenChanged } from "./store.js";
import { connectUndo, showUndo } from "./undo-controls.js";

/** @import {Shown} from "./game-store.js" */
/** @import {Action, Message} from "./status.js" */

/** @typedef {import("./game-store.js").GameStore<any, any, any>} AnyStore */

/** Often enough that a crash costs the clock little. */
const CLOCK_SAVE_MS = 5000;
const MINUTE_MS = 60_000;

/**
 * @param {AnyStore} store
 * @param {object} page
 * @param {import("../storage/record-format.js").AnyKind[]} page.kinds
 * @param {() => void} page.draw Makes the page show the store.
 * @param {{undo: () => void, redo: () => void, hint: () => void}} page.commands
 * @param {import("./picker/picker.js").Tab<any>[]} page.tabs The picker's.
 * @param {() => void} [page.fillHelp]
 * @param {() => boolean} page.isDrawing
 * @param {() => void} page.warmUp Loads the code behind hints, so that the first is quick.
 * @param {(game: any) => boolean} page.isSolved
 * @param {() => import("../shell/embed-dialog.js").Embeddable[]} page.embeds
 * @param {{title: string, message: string, action: string}} page.clearing The question before clearing.
 */
export function startGamePage(
  store,
  { kinds, draw, tabs, fillHelp, commands, isDrawing, warmUp, isSolved, embeds, clearing },
) {
  const { catalogue, saves } = store;
  startPage({
    kinds,
    fillHelp,
    embeds: () => embeds().map(({ title, ...rest }) => ({ ...rest, label: title, page: catalogue.page })),
    saveNow: () => store.saveClock(),
    readiness: () => ({ solved: !!store.game && isSolved(store.game), ...reportOf(store) }),
  });

  const drawTitle = frameGame(() => openPicker(store, tabs));
  connectUndo(commands, { u: "undo", r: "redo", h: "hint" });
  byId("hint").onclick = commands.hint;
  byId("new").onclick = () => store.game && store.whatNext()?.();
  byId("share").onclick = () =>
    store.game && shareLink(pageLink(catalogue.page, catalogue.hashOf(store.game, store.source)));
  byId("clear-data").onclick = () => clearData(store, clearing);

  const catchUp = () => isDrawing() || store.catchUp();
  let isCovered = false;
  /** @param {boolean} isAway */
  const pause = (isAway) => {
    if (isAway) store.onLeave();
    else catchUp();
    store.set({ isPaused: isAway || isCovered });
    store.saveClock();
  };
  watchDialogs((isOpen) => {
    isCovered = isOpen;
    pause(document.hidden);
  });
  document.addEventListener("visibilitychange", () => pause(document.hidden));
  addEventListener("pagehide", () => pause(true));
  addEventListener("pageshow", () => pause(document.hidden));
  saves.subscribe(catchUp);
  addEventListener("storage", store.changed);
  setInterval(() => store.saveClock(), CLOCK_SAVE_MS);
  // What was said of a daily yesterday is said afresh today.
  const onDay = whenChanged((/** @type {string} */ _date) => {
    if (store.source.date && store.game && ["opened", "moved"].includes(store.shown.tag))
      store.show({ tag: "opened" });
  });
  const onMinute = whenChanged((/** @type {number} */ _minute) => {
    if (!isDrawing()) onDay(today());
    store.changed();
  });
  onDay(today());
  setInterval(() => onMinute(Math.floor(Date.now() / MINUTE_MS)), 1000);

  /** @type {(...inputs: unknown[]) => void} */
  const settle = whenChanged(() => {
    const { source, game, isAttended, isFromAddress } = store.state;
    if (game && isAttended) source.stock?.makeAhead();
    if (game) source.onShow?.();
    if (isEmbedded) return measureAgain();
    updateAddress({ ...store.state, source: catalogue.addressOf?.(source) ?? source });
    if (game) catalogue.remember(source, isFromAddress && !!source.after);
  });
  // For a fixed board an embed starts no engine until a hint is asked for.
  const prepare = whenChanged((/** @type {boolean} */ isWanted) => isWanted && warmUp());
  store.subscribe(() => {
    const { source, game, isAttended, isFromAddress } = store.state;
    const hasNext = store.whatNext() !== null;
    prepare(!isEmbedded || (isAttended && !source.after));
    settle(source, source.hash, game?.begun, !game, isAttended, isFromAddress);
    showUndo(game ?? NO_HISTORY);
    enable("new", game && hasNext);
    byId("new").hidden = !hasNext && !source.date;
    drawTitle(source);
    draw();
  });

  store.set({ isPaused: document.hidden });
  followAddress((fields) => store.openAddress(fields));
  saves.prune(store.slot);
}

/** Call when the player first finishes a board. @param {AnyStore} store */
export const tellOfSolve = (store) => announceSolved(reportOf(store));

/** A link's board has only a short name, and the reader's own has none. @param {AnyStore} store */
function reportOf({ game, source, state }) {
  const link = state.isFromAddress ? `link=${digest(source.hash)}` : "own";
  const named = source.date ? `mode=${source.id}&date=${source.date}` : source.hash;
  const numbers = ["time", "hints"].flatMap((name) =>
    typeof game?.[name] === "number" ? [[name, game[name]]] : [],
  );
  return { board: source.id === "shared" ? link : named, ...Object.fromEntries(numbers) };
}

/** What is said while there is no board, or of one that did not come. @param {AnyStore} store @returns {Message | undefined} */
export function waitingMessage(store) {
  const { source, game, isFromAddress } = store.state;
  const shown = /** @type {Shown} */ (store.shown);
  if (shown.tag === "making") {
    const busy = shown.tried ? `Drafts tried: ${shown.tried}` : "";
    return { text: shown.doing, busy, actions: [{ label: "Stop", run: () => store.stop() }] };
  }
  if (shown.tag === "stopped")
    return {
      text: "Stopped.",
      actions: [{ label: "Try again", run: () => store.open(source, { isFromAddress }) }],
    };
  if (shown.tag !== "fault") return undefined;
  const another = { label: "Play another", run: () => store.open(store.catalogue.usual()) };
  const actions = [shown.retry && { label: "Try again", run: shown.retry }, !game && !isEmbedded && another];
  return { text: shown.text, tone: "bad", actions: shown.waitsForEngine ? [] : actions };
}

/** Back to the game that the one on show has just replaced. @param {AnyStore} store @returns {Action[]} */
export function waysBack(store) {
  const shown = /** @type {Shown} */ (store.shown);
  const { wayBack: id, cameFrom } = shown.tag === "opened" ? shown : {};
  if (cameFrom) return [{ label: "Go back", run: () => store.open(cameFrom) }];
  if (!id) return [];
  const list = { label: "Unfinished games", run: () => listUnfinished(store) };
  return [{ label: "Go back", run: () => store.resume(id, store.source) }, ...(isEmbedded ? [list] : [])];
}

/** @param {AnyStore} store */
export function listUnfinished(store) {
  const dialog = openDialog(
    "Unfinished games",
    unfinishedList(store, () => dialog.close()),
  );
}

/** @param {AnyStore} store @param {() => void} onChosen */
export const unfinishedList = (store, onChosen) =>
  savedList(store.saves, {
    inUse: store.slot,
    isListed: (slot) => (isEmbedded ? slot === store.slot : !slot.startsWith("embedded:")),
    entryOf(id, game) {
      const source = isEmbedded ? store.source : store.catalogue.ofSave(homeOf(id), game);
      const open = () => {
        onChosen();
        store.resume(id, source);
      };
      return { title: source.title, detail: source.detail, open };
    },
  });

/** @param {AnyStore} store @param {{title: string, message: string, action: string}} question */
async function clearData(store, question) {
  const message = `${question.message} It cannot be undone, so export your progress first if you may want it back.`;
  if (!(await confirmAction({ ...question, message }))) return;
  store.forget();
  clearGame(store.saves.kind.name.split(":")[0]);
  store.openAddress(new URLSearchParams(), false);
  toast("Game data cleared");
}
