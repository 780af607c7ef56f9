/** Two boards side by side, in a dialog. */

import { solutionOf } from "../../numberlink/editor/findings.js";
import { endsNotIn, proposalScene, sceneWith } from "../../numberlink/editor/scenes.js";
import { boardSvg } from "../../numberlink/view/board-svg.js";
import { PAGE_THEME } from "../../numberlink/view/palette.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";

/** @import {EditorState, Proposal} from "../../numberlink/editor/state.js" */

/** @param {import("../../numberlink/view/scene.js").Scene} scene */
export function thumbnail(scene) {
  const picture = el("span", { class: "thumbnail", "aria-hidden": "true" });
  picture.innerHTML = boardSvg(scene, { theme: PAGE_THEME });
  return picture;
}

/** @param {EditorState} state */
export function compareAnswers(state) {
  const { answer, board, chosen } = state.findings;
  const buttons = answer?.solutions.map((solution, index) => {
    const picture = thumbnail(
      sceneWith(board, solution, [{ kind: "difference", cells: answer.differences }]),
    );
    const choose = () => {
      state.learn({ chosen: index });
      if (state.now.tool === "paths") state.edit({ ...board, paths: solution });
      dialog.close();
    };
    const name = `Answer ${index + 1}${index === 0 && answer.clean === "unique" ? ", clean" : ""}`;
    return el("button", { "aria-pressed": `${index === chosen}`, onclick: choose }, picture, name);
  });
  const dialog = openDialog("Both answers", el("div", { class: "two-boards" }, ...(buttons ?? [])));
}

/** @param {EditorState} state @param {Proposal} proposal */
export function compareRepair({ board, findings }, proposal) {
  const before = sceneWith(board, solutionOf(findings) ?? [], [
    { kind: "target", cells: endsNotIn(board, proposal.board) },
  ]);
  const figures = Object.entries({ Before: before, After: proposalScene(board, proposal) }).map(
    ([name, scene]) =>
      el("figure", {}, thumbnail(scene), el("figcaption", {}, `${name}: ${scene.ends.length} ends`)),
  );
  openDialog("Before and after", el("div", { class: "two-boards" }, ...figures));
}
