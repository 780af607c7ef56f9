/** The techniques in the help. Each board shows the hint that the engine really gives on it. */

import techniques from "@built/techniques";
import { isEmbedded } from "../../environment.js";
import { hintSteps } from "../../numberlink/model/hint.js";
import { labelsOf } from "../../numberlink/model/puzzle.js";
import { PACKS } from "../../numberlink/sources/levels.js";
import { boardSvg } from "../../numberlink/view/board-svg.js";
import { PAGE_THEME } from "../../numberlink/view/palette.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { byId, el } from "../../shell/dom.js";
import { openHelp } from "../../shell/help.js";
import { sentences } from "../../shell/words.js";

/** @import {Path, Puzzle} from "../../numberlink/model/puzzle.js" */
/** @import {Scene} from "../../numberlink/view/scene.js" */

/** @type {{code: string, name: string, explanation: string, puzzle: Puzzle, drawn: Path[], hint: import("../../numberlink/model/hint.js").Explanation}[]} */
export const TECHNIQUES = techniques;

/** @param {string} code */
export const openTechnique = (code) => openHelp(`help-technique-${code}`);

/** @param {Scene} scene @param {string} title @param {string} caption */
export function figureOf(scene, title, caption) {
  const picture = el("div");
  picture.innerHTML = boardSvg(scene, { theme: PAGE_THEME, title });
  return el("figure", { class: "example" }, picture, el("figcaption", {}, caption));
}

export function listTechniques() {
  const sections = TECHNIQUES.map(({ code, name, explanation, puzzle, drawn, hint }) => {
    const scene = sceneOf(puzzle, drawn);
    const colours = scene.ends.filter((_, at) => at % 2 === 0).map(({ colour }) => colour);
    const [, why, ...rest] = hintSteps(hint, labelsOf(puzzle), { colours, knowsPremise: true });
    const [shown, move] = [why, ...rest].slice(-2);
    const marked = { ...scene, marks: shown.marks, edgeMarks: [...shown.edgeMarks, ...move.edgeMarks] };
    const pack = !isEmbedded && PACKS.find(({ technique }) => technique === code);
    return el(
      "section",
      { class: "technique", id: `help-technique-${code}` },
      el("h3", {}, name),
      el("p", {}, explanation),
      figureOf(marked, `An example of ${name}`, sentences(why.text.replace(`${hint.name}: `, ""), move.text)),
      pack ? el("a", { class: "button", href: `#pack=${pack.id}` }, `Practise ${name}`) : "",
    );
  });
  byId("technique-list").replaceChildren(...sections);
}
