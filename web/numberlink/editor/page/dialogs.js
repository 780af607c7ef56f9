/** Small boards in a dialog, to compare or to choose from. */

import { openDialog } from "../../../shell/dialog.js";
import { el } from "../../../shell/dom.js";
import { boardSvg } from "../../view/board-svg.js";
import { PAGE_THEME } from "../../view/palette.js";
import { changesIn, sceneWith } from "../scenes.js";
import { boardOnShow, drawingOnShow, settled } from "../shown.js";
import { askForCorners } from "./corners.js";

/** @import {Choice, EditorState} from "../state.js" */

/** A file may hold thousands of puzzles, and then they are only named. */
const MOST_PICTURED = 60;

/** @param {import("../commands/editor.js").Editor} editor @returns {import("../offers.js").Dialogs} */
export const dialogsFor = ({ state, reader }) => ({
  compareAnswers: () => compareAnswers(state),
  compareRepair: () => compareRepair(state),
  chooseAnother() {
    const { choices } = state.now;
    const named = choices.map(({ board, title }, at) => ({
      board,
      title: `${at + 1}. ${title ? `${title}, ` : ""}${board.width}×${board.height}`,
    }));
    chooseBoard(`${choices.length} puzzles found`, named, (at) => reader.choose(choices, at));
  },
  askForCorners: (picture, start) =>
    askForCorners(picture.canvas, start, (outline) => reader.readWithin(picture, outline)),
});

/** @param {import("../../view/scene.js").Scene} scene */
export function thumbnail(scene) {
  const picture = el("span", { class: "thumbnail", "aria-hidden": "true" });
  picture.innerHTML = boardSvg(scene, { theme: PAGE_THEME });
  return picture;
}

/** @param {string} heading @param {Choice[]} choices @param {(at: number) => void} onChosen */
export function chooseBoard(heading, choices, onChosen) {
  const buttons = choices.map(({ board, title = "" }, at) => {
    const onclick = () => {
      dialog.close();
      onChosen(at);
    };
    const picture = choices.length > MOST_PICTURED ? "" : thumbnail(sceneWith(board, []));
    return el("button", { onclick }, picture, title);
  });
  const dialog = openDialog(heading, el("div", { class: "boards" }, ...buttons));
}

/** @param {EditorState} state */
function compareAnswers(state) {
  const { answer, board, shown } = state.findings;
  if (!answer || shown.tag !== "answer") return;
  const buttons = answer.solutions.map((solution, which) => {
    const picture = thumbnail(
      sceneWith(board, solution, [{ kind: "difference", cells: answer.differences }]),
    );
    const onclick = () => {
      state.show({ tag: "answer", which });
      dialog.close();
    };
    const name = `Answer ${which + 1}${which === 0 && answer.clean === "unique" ? ", clean" : ""}`;
    return el("button", { "aria-pressed": `${which === shown.which}`, onclick }, picture, name);
  });
  const dialog = openDialog("Both answers", el("div", { class: "boards two" }, ...buttons));
}

/** @param {EditorState} state */
function compareRepair({ findings }) {
  const versions = [{ ...findings, shown: settled(findings.shown) }, findings];
  const boards = versions.map(boardOnShow);
  const figures = ["Before", "After"].map((name, at) => {
    const cells = changesIn(boards[at], boards[1 - at]);
    const scene = sceneWith(boards[at], drawingOnShow(versions[at]), [{ kind: "target", cells }]);
    return el(
      "figure",
      {},
      thumbnail(scene),
      el("figcaption", {}, `${name}: ${scene.ends.length / 2} pairs`),
    );
  });
  openDialog("Before and after", el("div", { class: "boards two" }, ...figures));
}
