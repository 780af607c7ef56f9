/** The game page: wires its controls to the store. */

import { startGamePage } from "../../common/game-page.js";
import { redo, undo } from "../../common/history.js";
import { fetchLateData } from "../../common/late-script.js";
import { openPicker } from "../../common/picker/picker.js";
import { listenForTransfers } from "../../common/transfers.js";
import { isEmbedded } from "../../environment.js";
import { catalogue, embeddable } from "../../numberlink/sources/catalogue.js";
import { byId } from "../../shell/dom.js";
import { engine } from "../../worker/engine.js";
import { RECORD_KINDS } from "../records.js";
import { draw } from "./draw.js";
import { nextHint } from "./hints.js";
import { openPuzzle } from "./opening.js";
import { drawClock } from "./panel.js";
import { TABS } from "./picker/tabs.js";
import { callTime, edit, editPlay, input } from "./playing.js";
import { connectSettings } from "./settings.js";
import { openStatistics } from "./statistics.js";
import { store } from "./store.js";
import { listTechniques } from "./techniques.js";
import { vetSharedPuzzles } from "./vetting.js";

const TICK_MS = 250;

byId("today").onclick = () => openPicker(store, TABS, "Today");
byId("statistics").onclick = openStatistics;
byId("clear").onclick = () => editPlay({ drawing: [], marks: [], checkpoint: null }, "Board cleared.");
if (!isEmbedded) listenForTransfers(openPuzzle, () => false);
setInterval(() => callTime() || drawClock(), TICK_MS);
store.onLeave = () => input.letGo();
// So that a board is here by the time it is chosen.
document.addEventListener("click", () => isEmbedded || fetchLateData(), { once: true });
connectSettings();
vetSharedPuzzles();

startGamePage(store, {
  kinds: RECORD_KINDS,
  draw,
  tabs: TABS,
  fillHelp: listTechniques,
  commands: {
    undo: () => edit(undo, "Undone."),
    redo: () => edit(redo, "Redone."),
    hint: () => store.game?.run || nextHint(),
  },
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
