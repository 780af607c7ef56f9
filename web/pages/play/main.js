/** The game page: wires its controls and the browser's events to the game on show. */

import { GamePage } from "../../common/game-page.js";
import { LatestRequest } from "../../common/latest-request.js";
import { Status } from "../../common/status.js";
import { listenForTransfers } from "../../common/transfers.js";
import { isEmbedded } from "../../environment.js";
import { playOf } from "../../numberlink/model/game.js";
import { MODES } from "../../numberlink/model/modes.js";
import { bests, choices, games } from "../../numberlink/records.js";
import { catalogue, DAILIES, embeddableSources } from "../../numberlink/sources.js";
import { byId } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { startPage } from "../../shell/page.js";
import { engine } from "../../worker/engine.js";
import { RECORD_KINDS } from "../records.js";
import { openPuzzle } from "./opening.js";
import { showRecords, showSource, showTimes } from "./panel.js";
import { openPicker } from "./picker.js";
import { Playing } from "./playing.js";
import { Results } from "./results.js";

/** @import {Game} from "../../numberlink/model/game.js" */

const TICK_MS = 250;
/** Often enough that a crash costs the clock little. */
const CLOCK_SAVE_MS = 5000;
/** Grading a larger shared puzzle can take seconds of battery, for the sake of one word. */
const LARGEST_GRADED = 15 * 15;

const grading = new LatestRequest(engine);
const status = new Status(byId("status"), { refocus: () => playing.input.focus() });
/** @type {GamePage<Game>} */
const page = new GamePage({
  saves: games,
  catalogue,
  status,
  player: () => playing,
  warmUp: ["hints.warm_up", {}],
  clearing: {
    title: "Clear game data?",
    message: "This removes your Path Pairs boards, settings, levels, best times and streak from this device.",
    action: "Clear data",
  },
  onChange,
});
const { current } = page;
/** @type {Playing} */
const playing = new Playing(page, status, new Results(page));

function onChange() {
  const { source, game } = current;
  const { band } = choices.read();
  showSource(source);
  // The status line held the focus while this board was being made.
  if (game && document.activeElement?.closest("#status [role=status]")) playing.input.focus();
  const board = MODES.has(source.id) ? source.id : "";
  byId("print-link", HTMLAnchorElement).href = pageLink("print", `game=pairs&board=${board}&band=${band}`);
  byId("solver-link", HTMLAnchorElement).href = pageLink("solver", game ? catalogue.hashOf(game) : "");
  showLettering();
  showRecords();
  tick();
  grade();
}

/** The difficulty is an ornament: without it a shared puzzle plays just the same. */
async function grade() {
  grading.cancel();
  const grid = !isEmbedded && current.game?.band === null && playOf(current.game).grid;
  if (!grid || grid.all.length > LARGEST_GRADED) return;
  const graded = await grading.ask("boards.grade", { puzzle: grid.puzzle }, { background: true });
  if (graded && current.game) current.game = { ...current.game, band: graded.difficulty };
}

function tick() {
  showTimes(playing);
  page.showButtons();
}

function showLettering() {
  playing.lettered = byId("lettered", HTMLInputElement).checked = choices.read().lettered;
  byId("lettered-toggle").setAttribute("aria-pressed", String(playing.lettered));
  playing.draw();
}

byId("choose").onclick = () => openPicker(page);
byId("today").onclick = byId("statistics").onclick = () => openPicker(page, "Today");
if (!isEmbedded)
  listenForTransfers(
    (content) => openPuzzle(page, content),
    () => false,
  );
byId("lettered").onchange = byId("lettered-toggle").onclick = () => {
  choices.update((old) => ({ ...old, lettered: !playing.lettered }));
  showLettering();
};
byId("clear").onclick = () => playing.clear();

addEventListener("pagehide", () => playing.leave());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) playing.leave();
  else current.catchUp();
  playing.draw();
});
bests.subscribe(showRecords);
for (const { results } of DAILIES) results.subscribe(showRecords);
setInterval(tick, TICK_MS);
setInterval(() => playing.saveClock(), CLOCK_SAVE_MS);

startPage({
  kinds: RECORD_KINDS,
  embeds: () => page.embeds("This puzzle", embeddableSources(current.source)),
  saveNow: () => playing.saveClock(),
});
page.start();
