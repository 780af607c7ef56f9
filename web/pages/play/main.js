/** The game page: wires its controls and the browser's events to the game on show. */

import { GamePage } from "../../common/game-page.js";
import { LatestRequest } from "../../common/latest-request.js";
import { Status } from "../../common/status.js";
import { engine } from "../../engine/engine.js";
import { isEmbedded } from "../../environment.js";
import { playOf } from "../../numberlink/game.js";
import { DIFFICULTY_CHOICES, MODES } from "../../numberlink/modes.js";
import { bests, choices, dailies, games } from "../../numberlink/records.js";
import { catalogue, lastShared, listedSources } from "../../numberlink/sources.js";
import { byId, offerChoices } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { startPage } from "../../shell/page.js";
import { RECORD_KINDS } from "../records.js";
import { showRecords, showTimes } from "./panel.js";
import { Playing } from "./playing.js";
import { Results } from "./results.js";

/** @import {Game} from "../../numberlink/game.js" */

const TICK_MS = 250;
/** Often enough that a crash costs the clock little. */
const CLOCK_SAVE_MS = 5000;
/** Grading a larger shared puzzle can take seconds of battery, for the sake of one word. */
const LARGEST_GRADED = 15 * 15;

const modeChoice = byId("mode", HTMLSelectElement);
const difficultyChoice = byId("band", HTMLSelectElement);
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
    message: "This removes your Path Pairs boards, settings, best times and streak from this device.",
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
  const shared = source.id === "shared" ? source : !isEmbedded && lastShared();
  const sources = [...listedSources(), ...(shared ? [shared] : [])];
  offerChoices(
    "mode",
    sources.map(({ id, title }) => [id, title]),
    source.id,
  );
  offerChoices("band", DIFFICULTY_CHOICES, band);
  difficultyChoice.disabled = !source.suits;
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

modeChoice.onchange = () => {
  const shared = modeChoice.value === "shared" && lastShared();
  if (shared) current.open(shared);
  else page.openMode(modeChoice.value);
};
difficultyChoice.onchange = () => {
  choices.update((old) => ({ ...old, band: difficultyChoice.value }));
  if (current.game && current.source.suits?.(current.game)) current.open(current.source);
  else current.next();
};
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
dailies.subscribe(showRecords);
setInterval(tick, TICK_MS);
setInterval(() => playing.saveClock(), CLOCK_SAVE_MS);

startPage({
  kinds: RECORD_KINDS,
  embeds: () => page.embeds("This puzzle", listedSources()),
  saveNow: () => playing.saveClock(),
});
page.start();
