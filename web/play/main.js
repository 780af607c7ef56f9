/** The game page: wires the controls, the address and the browser's events to the table and the dealer. */

import { puzzleHash } from "../link/link.js";
import { confirmAction, toast } from "../shell/dialog.js";
import { byId } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { request } from "../shell/engine.js";
import { pageLink } from "../shell/links.js";
import { startPage } from "../shell/page.js";
import { copyText } from "../shell/share.js";
import { listenForShortcuts } from "../shell/shortcuts.js";
import { clearGame } from "../shell/storage.js";
import { readAddress, updateAddress } from "./address.js";
import { streak, today } from "./daily.js";
import { Dealer } from "./dealer.js";
import { enable, showRecords, showTimes } from "./panel.js";
import { bests, choices, dailies, games } from "./records.js";
import { Session } from "./session.js";
import { isBand, isMode, MODES } from "./state/modes.js";
import { dailyResult } from "./state/wording.js";
import { Table } from "./table.js";

/** @import {EmbedChoice} from "../shell/embed-dialog.js" */
/** @import {Action} from "./panel.js" */
/** @import {Game} from "./state/game.js" */
/** @import {Mode} from "./state/modes.js" */

const TICK_MS = 250;
/** Often enough that a crash costs the clock little. */
const CLOCK_SAVE_MS = 5000;

startPage({ embeds });

const modeChoice = byId("mode", HTMLSelectElement);
const bandChoice = byId("band", HTMLSelectElement);
const letteredChoice = byId("lettered", HTMLInputElement);

const table = new Table({ whenSolved, onAttended });
const dealer = new Dealer(table, onDealt);

/** The last shared puzzle, which stays in the list of modes. */
let sharedText = "";
const watchedSlots = new Set();

/** @param {Game} game */
const hashOf = ({ layout }) => puzzleHash(layout.puzzle, layout.rules);

/** @returns {EmbedChoice[]} */
function embeds() {
  const game = table.session?.game;
  const modes = Object.entries(MODES).map(([mode, { name }]) => ({ label: name, hash: `mode=${mode}` }));
  const offers = game ? [{ label: "This puzzle", hash: hashOf(game) }, ...modes] : modes;
  return offers.map((offer) => ({ ...offer, page: "index" }));
}

function openAddress() {
  const { text, mode } = readAddress();
  if (text !== null) dealer.openLink(text);
  else dealer.open(mode ?? choices.read().mode);
}

/** Load the code behind hints in idle time, so that the first is as quick as the rest. */
function warmUp() {
  // If this fails, so will a hint, and that is where the player hears of it.
  request("hints.warm_up", {}, { background: true }).result.catch(() => {});
}

/** An embed starts the engine only once it is played, and for a fixed puzzle not even then. */
function onAttended() {
  if (dealer.mode === "shared") return;
  warmUp();
  dealer.makeNext();
}

function onDealt() {
  const { mode, band } = dealer;
  const { session } = table;
  /** @type {Partial<Mode>} */
  const { source } = mode === "shared" ? {} : MODES[mode];
  if (session?.mode === "shared") sharedText = session.game.puzzle;
  byId("shared-option").hidden = mode !== "shared" && !sharedText;
  modeChoice.value = mode;
  bandChoice.value = band;
  bandChoice.hidden = !source;
  const board = mode === "relaxed" || !source ? "7x7" : mode;
  byId("print-link", HTMLAnchorElement).href = pageLink("print", `game=pairs&board=${board}&band=${band}`);
  byId("solver-link", HTMLAnchorElement).href = pageLink("solver", session ? hashOf(session.game) : "");
  byId("new").hidden = isEmbedded && mode === "shared";
  tick();
  if (isEmbedded) return;
  updateAddress(mode, session && hashOf(session.game));
  if (session && mode !== "shared" && choices.read().mode !== mode)
    choices.update((old) => ({ ...old, mode }));
  if (session && !watchedSlots.has(session.slot)) games.at(session.slot).subscribe(catchUp);
  watchedSlots.add(session?.slot);
}

/** Take over what another tab has played on this same game. */
function catchUp() {
  const { session } = table;
  const game = !isEmbedded && !table.surface.isDrawing && session?.playedElsewhere();
  if (session && game) dealer.show(new Session(session.mode, session.slot, game));
}

/** What New and Next do. Null in an embed that has nothing more to offer. */
function nextBoard() {
  const { mode } = dealer;
  const date = table.session?.game.date;
  if (mode !== "daily" && mode !== "shared") return () => dealer.deal(mode);
  if (date && date !== today()) return () => dealer.openDaily(today());
  if (isEmbedded) return null;
  const usual = choices.read().mode;
  return () => {
    const other = usual === "daily" ? "7x7" : usual;
    dealer.open(other);
    if (table.session?.game.finished) dealer.deal(other);
  };
}

/**
 * @param {Session} session
 * @returns {Action[]}
 */
function whenSolved({ game }) {
  const result = dailies.read()[game.date ?? ""] ?? game;
  const copy = {
    label: "Copy result",
    run: () => copyText(dailyResult(game, result, streak().current), "Result copied"),
  };
  const next = { label: "Next", primary: true, run: () => nextBoard()?.() };
  return [...(game.date ? [copy] : []), ...(nextBoard() ? [next] : [])];
}

function tick() {
  if (table.session) showTimes(table.session);
  enable("new", table.session !== null && nextBoard() !== null);
}

function applyChoices() {
  const { band, lettered } = choices.read();
  dealer.band = isEmbedded ? "any" : band;
  bandChoice.value = dealer.band;
  letteredChoice.checked = table.lettered = lettered;
  byId("lettered-toggle").setAttribute("aria-pressed", String(lettered));
  table.draw();
}

function toggleLetters() {
  choices.update((old) => ({ ...old, lettered: !table.lettered }));
  applyChoices();
}

function chooseBand() {
  const band = isBand(bandChoice.value) ? bandChoice.value : "any";
  choices.update((old) => ({ ...old, band }));
  applyChoices();
  const { mode } = dealer;
  if (table.session && dealer.suits(table.session.game)) dealer.makeNext();
  else if (mode !== "shared" && mode !== "daily") dealer.deal(mode);
}

async function clearData() {
  const message =
    "This removes your Path Pairs boards, settings, best times and streak from this device. It cannot be undone.";
  if (!(await confirmAction({ title: "Clear game data?", message, action: "Clear data" }))) return;
  clearGame("play");
  applyChoices();
  showRecords();
  dealer.forget();
  dealer.open(choices.read().mode);
  toast("Game data cleared");
}

function onVisibility() {
  if (document.hidden) table.surface.letGo();
  else catchUp();
  table.runClock();
}

modeChoice.onchange = () =>
  isMode(modeChoice.value) ? dealer.open(modeChoice.value) : dealer.openLink(sharedText);
bandChoice.onchange = chooseBand;
letteredChoice.onchange = byId("lettered-toggle").onclick = toggleLetters;
byId("undo").onclick = () => table.undo();
byId("redo").onclick = () => table.redo();
byId("clear").onclick = () => table.clear();
byId("hint").onclick = () => table.hint();
byId("new").onclick = () => table.session && nextBoard()?.();
byId("share").onclick = () =>
  table.session && copyText(pageLink("index", hashOf(table.session.game)), "Link copied");
byId("clear-data").onclick = clearData;
// A message's button goes when it is used, and the keyboard's place must not go with it.
byId("actions").onclick = () => document.activeElement === document.body && table.surface.focus();

listenForShortcuts();
addEventListener("hashchange", openAddress);
addEventListener("pagehide", () => {
  table.surface.letGo();
  table.session?.saveClock();
});
document.addEventListener("visibilitychange", onVisibility);
bests.subscribe(showRecords);
dailies.subscribe(showRecords);
setInterval(tick, TICK_MS);
setInterval(() => table.session?.saveClock(), CLOCK_SAVE_MS);

if (!isEmbedded) warmUp();
applyChoices();
openAddress();
showRecords();
