/** What both games' pages do alike: the address, other tabs, New, Share, unfinished games and clearing. */

import { frameIdentity, isEmbedded } from "../environment.js";
import { confirmAction, openDialog, toast } from "../shell/dialog.js";
import { byId, enable } from "../shell/dom.js";
import { pageLink } from "../shell/links.js";
import { shareLink } from "../shell/share.js";
import { clearGame } from "../storage/storage.js";
import { engine } from "../worker/engine.js";
import { hashFields, updateAddress } from "./address.js";
import { CurrentGame } from "./current-game.js";
import { today } from "./days.js";
import { NO_HISTORY } from "./history.js";
import { digest } from "./saves.js";
import { connectUndo, showUndo } from "./undo-controls.js";
import { unfinishedList } from "./unfinished-list.js";

/** @import {Onward, Opening, Source} from "./current-game.js" */
/** @import {Saved, Saves} from "./saves.js" */

/**
 * A game's sources, and the ways to find one.
 * @template Game
 * @typedef {object} Catalogue
 * @property {import("../shell/links.js").PageName} page
 * @property {() => Source<Game>} usual What New gives after a fixed board.
 * @property {(date: string) => Source<Game>} [daily] What New gives after a past day's, unless the source says.
 * @property {(fields: URLSearchParams, stageIn: StageIn) => Source<Game> & {fault?: string}} atAddress
 * @property {(slot: string, game: Game) => Source<Game>} ofSave
 * @property {(game: Game) => string} hashOf The link to its board.
 * @property {(source: Source<Game>) => void} remember So that a bare address opens it next time.
 */
/** @typedef {(source: {slot: string, isFixed?: boolean}) => import("./saves.js").Stage | undefined} StageIn */

/** @template {Saved} Game */
export class GamePage {
  /** An embedded board may be far down its page, unseen, so its clock and the engine wait for the player. */
  isAttended = !isEmbedded;
  #options;

  /**
   * @param {object} options
   * @param {Saves<Game>} options.saves
   * @param {Catalogue<Game>} options.catalogue
   * @param {import("./status.js").Status} options.status
   * @param {() => Player} options.player
   * @param {[op: string, params: object]} options.warmUp Loads the code behind hints, so that the first is quick.
   * @param {{title: string, message: string, action: string}} options.clearing The question before clearing.
   * @param {() => void} options.onChange
   */
  constructor(options) {
    const { saves, catalogue, status, player } = options;
    this.#options = options;
    this.status = status;
    /** @type {CurrentGame<Game>} */
    this.current = new CurrentGame({
      saves,
      engine,
      usual: catalogue.usual,
      frame: isEmbedded ? digest(frameIdentity()) : undefined,
      onLeave: () => player().leave(),
      onOpen: (opening) => this.#opened(opening),
      say: (message) => status.say(message),
    });
  }

  start() {
    const { saves, catalogue, player, warmUp } = this.#options;
    const { current } = this;
    const catchUp = () => player().isDrawing || current.catchUp();
    connectUndo(player(), { u: "undo", r: "redo", h: "hint" });
    byId("hint").onclick = () => player().hint();
    byId("new").onclick = () => current.game && this.whatNext()?.();
    byId("share").onclick = () =>
      current.game &&
      shareLink(pageLink(catalogue.page, current.source.boardHash ?? catalogue.hashOf(current.game)));
    document.getElementById("unfinished")?.addEventListener("click", () => this.listUnfinished());
    byId("clear-data").onclick = () => this.#clearData();
    addEventListener("hashchange", () => this.openAddress());
    // A page that comes back from the browser's history has missed other tabs' moves.
    addEventListener("pageshow", catchUp);
    saves.subscribe(catchUp);
    if (this.isAttended) engine.prepare(...warmUp);
    this.openAddress();
    saves.prune(current.slot);
  }

  openAddress(fields = hashFields(), isFromAddress = true) {
    const { saves, catalogue, status } = this.#options;
    const source = catalogue.atAddress(fields, (other) =>
      saves.stageOf(saves.read(this.current.slotOf(other))),
    );
    this.current.open(source, { isFromAddress });
    if (source.fault) status.say({ text: source.fault, tone: "bad" });
  }

  /** The player chose one of the page's modes. @param {string} mode */
  openMode(mode) {
    this.openAddress(new URLSearchParams({ mode }), false);
  }

  /** Call when the player acts. For a fixed board an embed starts no engine even then. */
  attend() {
    if (this.isAttended) return;
    this.isAttended = true;
    if (!this.current.source.isFixed) engine.prepare(...this.#options.warmUp);
    this.current.source.makeAhead?.();
  }

  /** What New and Next do. Null in an embed that has nothing more to offer. */
  whatNext() {
    const { current } = this;
    const { daily, usual } = this.#options.catalogue;
    const { isFixed, after, date = today() } = current.source;
    if (!isFixed) return () => current.next();
    if (after) return isEmbedded && !after() ? null : () => this.goOn(after());
    if (daily && date !== today()) return () => current.open(daily(today()));
    return isEmbedded ? null : () => current.open(usual(), { skipFinished: true });
  }

  /** @param {Onward<Game> | null} onward */
  goOn(onward) {
    if (onward) this.current.open(onward.source, onward);
  }

  /** The buttons that every game has. */
  showButtons() {
    const { game } = this.current;
    showUndo(game ?? NO_HISTORY);
    enable("share", game !== null);
    enable("new", game !== null && this.whatNext() !== null);
  }

  /** What the Embed button offers. @param {string} label For the board on show. @param {Source<Game>[]} sources */
  embeds(label, sources) {
    const { page, hashOf } = this.#options.catalogue;
    const own = this.current.game ? [{ title: label, hash: hashOf(this.current.game) }] : [];
    return [...own, ...sources].map(({ title, hash }) => ({ label: title, page, hash }));
  }

  listUnfinished() {
    const list = this.unfinishedList(() => dialog.close());
    const dialog = openDialog("Unfinished games", list);
  }

  /** @param {() => void} onChosen */
  unfinishedList(onChosen) {
    return unfinishedList(this.current, this.#options.catalogue.ofSave, onChosen);
  }

  /** @param {Opening} opening */
  #opened({ note, actions = [] }) {
    const { current } = this;
    const { catalogue, player, onChange } = this.#options;
    const { source, game } = current;
    const list = { label: "Unfinished games", run: () => this.listUnfinished() };
    const { offer } = source;
    const offered = offer ? [{ label: offer.label, run: () => this.goOn(offer.to()) }] : [];
    byId("new").hidden = isEmbedded && !source.date && this.whatNext() === null;
    player().show({
      note,
      actions: [...actions, ...(isEmbedded && actions.length ? [list] : []), ...offered],
    });
    onChange();
    if (game && this.isAttended) source.makeAhead?.();
    if (isEmbedded) return;
    updateAddress(current);
    if (game) catalogue.remember(source);
  }

  async #clearData() {
    const { saves, clearing } = this.#options;
    const message = `${clearing.message} It cannot be undone, so export your progress first if you may want it back.`;
    if (!(await confirmAction({ ...clearing, message }))) return;
    this.current.forget();
    clearGame(saves.kind.name.split(":")[0]);
    this.openAddress(new URLSearchParams(), false);
    toast("Game data cleared");
  }
}

/**
 * What plays the game that is on show.
 * @typedef {object} Player
 * @property {(opening: Opening) => void} show
 * @property {() => void} leave
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} hint
 * @property {boolean} [isDrawing]
 */
