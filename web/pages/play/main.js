/** The game page: wires its controls to the store. */

import { startGamePage } from "../../common/game-page.js";
import { redo, undo } from "../../common/history.js";
import { LatestRequest } from "../../common/latest-request.js";
import { openPicker } from "../../common/picker/picker.js";
import { whenChanged } from "../../common/store.js";
import { listenForTransfers } from "../../common/transfers.js";
import { isEmbedded } from "../../environment.js";
import { playOf } from "../../numberlink/model/game.js";
import { choices } from "../../numberlink/records.js";
import { catalogue, embeddable } from "../../numberlink/sources/catalogue.js";
import { byId } from "../../shell/dom.js";
import { engine } from "../../worker/engine.js";
import { RECORD_KINDS } from "../records.js";
import { draw } from "./draw.js";
import { nextHint } from "./hints.js";
import { openPuzzle } from "./opening.js";
import { drawClock } from "./panel.js";
import { TABS } from "./picker/tabs.js";
import { edit, editPlay, input } from "./playing.js";
import { store } from "./store.js";

const TICK_MS = 250;
/** Grading a larger shared puzzle can take seconds of battery, for the sake of one word. */
const LARGEST_GRADED = 15 * 15;

byId("today").onclick = byId("statistics").onclick = () => openPicker(store, TABS, "Today");
byId("clear").onclick = () => editPlay({ drawing: [], marks: [], checkpoint: null }, "Board cleared.");
byId("lettered").onchange = () => {
  choices.update((old) => ({ ...old, lettered: !old.lettered }));
  store.changed();
};
if (!isEmbedded) listenForTransfers(openPuzzle, () => false);
setInterval(drawClock, TICK_MS);
store.onLeave = () => input.letGo();

const grading = new LatestRequest(engine);
/** The difficulty is an ornament: without it a shared puzzle plays just the same. @type {(ungraded: unknown) => void} */
const grade = whenChanged(async (ungraded) => {
  grading.cancel();
  const grid = ungraded && store.game ? playOf(store.game).grid : undefined;
  if (!grid || grid.all.length > LARGEST_GRADED) return;
  const graded = await grading.ask("boards.grade", { puzzle: grid.puzzle }, { background: true });
  if (graded && store.game) store.set({ game: { ...store.game, band: graded.difficulty } });
});
store.subscribe(() => grade(!isEmbedded && store.game?.band === null && store.game.puzzle));

startGamePage(store, {
  kinds: RECORD_KINDS,
  draw,
  tabs: TABS,
  commands: { undo: () => edit(undo, "Undone."), redo: () => edit(redo, "Redone."), hint: nextHint },
  isDrawing: () => input.isDrawing,
  warmUp: () => engine.prepare("hints.warm_up", {}),
  isSolved: (game) => game.finished,
  embeds: () => [
    ...(store.game ? [{ title: "This puzzle", hash: catalogue.hashOf(store.game) }] : []),
    ...embeddable(store.source),
  ],
  clearing: {
    title: "Clear game data?",
    message: "This removes your Path Pairs boards, settings, levels, best times and streak from this device.",
    action: "Clear data",
  },
});
