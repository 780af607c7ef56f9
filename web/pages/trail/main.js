/** Trail's page: wires its controls to the store. */

import { hashFields } from "../../common/address.js";
import { startGamePage } from "../../common/game-page.js";
import { redo, undo } from "../../common/history.js";
import { whenChanged } from "../../common/store.js";
import { byId } from "../../shell/dom.js";
import { chooseMarkers, chooseWords } from "../../trail/lesson.js";
import { EXAMPLE } from "../../trail/model/example.js";
import { isSolved, positionOf } from "../../trail/model/round.js";
import { NO_WALK } from "../../trail/model/walk.js";
import { settings } from "../../trail/records.js";
import { catalogue, EDITOR, listedSources } from "../../trail/sources.js";
import { engine } from "../../worker/engine.js";
import { RECORD_KINDS } from "../records.js";
import { draw, isEditing, view } from "./draw.js";
import { changeDraft, chooseTool, hintAtDraft, openInEditor, pressNewPost } from "./editing.js";
import { fillHelp } from "./help.js";
import { checkRescue, hintAtRound } from "./hints.js";
import { connectPasting } from "./pasting.js";
import { TABS } from "./picker.js";
import { changeRound, sameParkAgain } from "./playing.js";
import { roundOnShow, store } from "./store.js";

/** @param {string} id @param {(isOn: boolean) => void} change */
function onSwitch(id, change) {
  const input = byId(id, HTMLInputElement);
  input.onchange = () => {
    change(input.checked);
    store.changed();
  };
}

/** The player's own choice overrules a link's, after a reload too. @param {string} field */
function dropFromAddress(field) {
  const fields = hashFields();
  if (!fields.has(field)) return;
  fields.delete(field);
  history.replaceState(history.state, "", `${location.href.split("#")[0]}#${fields}`);
}

onSwitch("show-odd", (isOn) => {
  chooseMarkers(isOn);
  dropFromAddress("markers");
});
onSwitch("formal", (isOn) => {
  chooseWords(isOn);
  dropFromAddress("words");
});
onSwitch("show-left", (showLeft) => settings.update((old) => ({ ...old, showLeft })));
onSwitch("warn", (warn) => settings.update((old) => ({ ...old, warn })));
onSwitch("asks", (asks) => changeDraft((draft) => ({ ...draft, asks })));
byId("again").onclick = sameParkAgain;
for (const input of byId("tools").querySelectorAll("input")) input.onchange = () => chooseTool(input.value);
addEventListener("keydown", (event) => pressNewPost(event) && view.focus());
byId("edit").onclick = () => {
  const round = roundOnShow();
  if (round) openInEditor(positionOf(round).park);
};
connectPasting(isEditing, openInEditor);

/** @type {(...inputs: unknown[]) => void} */
const watchWalk = whenChanged(checkRescue);
store.subscribe(() => watchWalk(store.game?.moves, store.game?.done, settings.read().warn));

startGamePage(store, {
  kinds: RECORD_KINDS,
  draw,
  tabs: TABS,
  fillHelp,
  commands: {
    undo: () => (isEditing() ? changeDraft(undo) : changeRound(undo)),
    redo: () => (isEditing() ? changeDraft(redo) : changeRound(redo)),
    hint: () => (isEditing() ? hintAtDraft() : hintAtRound()),
  },
  isDrawing: () => false,
  warmUp: () => engine.prepare("trail.hint", { park: EXAMPLE, walk: NO_WALK }),
  isSolved: (game) => "park" in game && isSolved(game),
  embeds: () =>
    [
      ...(store.game ? [{ title: "This park", hash: catalogue.hashOf(store.game) }] : []),
      ...listedSources(),
    ].filter(({ hash }) => hash !== EDITOR.hash),
  clearing: {
    title: "Clear Trail’s data?",
    message:
      "Your best, your clears, your walks, the parks that you drew and these options go. Path Pairs and the solver keep theirs.",
    action: "Clear",
  },
});
