/** The help page on techniques. Each board shows the hint that the engine really gives on it. */

import techniques from "@built/techniques";
import { hintSteps } from "../../numberlink/model/hint.js";
import { labelsOf } from "../../numberlink/model/puzzle.js";
import { boardSvg } from "../../numberlink/view/board-svg.js";
import { PAGE_THEME } from "../../numberlink/view/palette.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { sentences } from "../../shell/words.js";

/** @import {Path, Puzzle} from "../../numberlink/model/puzzle.js" */

/** @type {{code: string, name: string, explanation: string, puzzle: Puzzle, drawn: Path[], hint: import("../../numberlink/model/hint.js").Explanation}[]} */
const TECHNIQUES = techniques;

/** @param {string} [code] The technique to open it at. */
export function openTechniques(code) {
  const sections = TECHNIQUES.map(({ name, explanation, puzzle, drawn, hint }) => {
    const [why, move] = hintSteps(hint, labelsOf(puzzle)).slice(-2);
    const picture = el("div");
    const scene = {
      ...sceneOf(puzzle, drawn),
      marks: why.marks,
      edgeMarks: [...why.edgeMarks, ...move.edgeMarks],
    };
    picture.innerHTML = boardSvg(scene, { theme: PAGE_THEME, title: `An example of ${name}` });
    const example = el(
      "figure",
      {},
      picture,
      el("figcaption", {}, sentences(why.text.replace(`${hint.name}: `, ""), move.text)),
    );
    return el(
      "section",
      { class: "technique", tabindex: -1 },
      el("h3", {}, name),
      el("p", {}, explanation),
      example,
    );
  });
  openDialog("Techniques", ...sections);
  const chosen = sections[TECHNIQUES.findIndex((technique) => technique.code === code)];
  chosen?.focus();
  chosen?.scrollIntoView({ block: "start" });
}
