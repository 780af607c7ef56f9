/** Play, and the Menu's ways out for whatever is on show: links, text, paper, pictures and the other page. */

import { byId, enable } from "../../../shell/dom.js";
import { pageLink } from "../../../shell/links.js";
import { copyText, download } from "../../../shell/share.js";
import { engine } from "../../../worker/engine.js";
import { neededPuzzle } from "../commands/answers.js";
import { isBlank } from "../draft.js";
import { hashOf, hashToPlay, pictureOf } from "../exports.js";
import { textWithRules } from "../readings.js";
import { stepOf } from "../shown.js";
import { requireCanvasReads, scaled } from "./pixels.js";

/** @import {Puzzle, Rules} from "../../model/puzzle.js" */

/** @param {import("../commands/editor.js").Editor} editor @returns {() => void} Draws them. */
export function connectExports({ state, reader }) {
  const hasBoard = () => stepOf(state.page, state.shown) !== "give" && !isBlank(state.board);

  /** Null if it could not be done, and then the message says why. @template Result @param {() => Result | Promise<Result>} act */
  const attempt = (act) =>
    reader
      .whenRead(() => (hasBoard() ? act() : null))
      .catch((/** @type {Error} */ { message }) => {
        state.adjust({ trouble: message });
        return null;
      });
  /** @template Result @param {(puzzle: Puzzle, rules: Rules) => Result | Promise<Result>} act */
  const withPuzzle = (act) =>
    attempt(() => {
      const puzzle = neededPuzzle(state);
      return puzzle && act(puzzle, state.findings.rules);
    });
  /** @param {import("../../../shell/links.js").PageName} page */
  const goTo = (page, hash = hashOf) =>
    withPuzzle(() => location.assign(pageLink(page, hash(state.findings))));
  /** @param {string} suffix @param {(svg: string) => Blob | Promise<Blob>} fileOf */
  const save = (suffix, fileOf) =>
    attempt(async () => {
      const { width, height } = state.board;
      download(`path-pairs-${width}x${height}.${suffix}`, await fileOf(pictureOf(state.findings)));
    });
  /** @type {(puzzle: Puzzle, rules: Rules) => Promise<string>} */
  const puzzlink = async (puzzle, rules) =>
    (await engine.request("editor.puzzlink", { puzzle, rules }).result)?.address ?? "";
  // Whoever is sent a link should not be shown the answer, so it is the solver's.
  const link = () => pageLink("solver", hashOf(state.findings));

  const exports = {
    play: () => goTo("index", hashToPlay),
    print: () => goTo("print"),
    "hand-over": () => goTo(state.page === "solver" ? "workshop" : "solver"),
    "copy-link": () => copyText(withPuzzle(link), "Link copied"),
    "copy-text": () => copyText(withPuzzle(textWithRules), "Text copied"),
    "copy-puzzlink": () => copyText(withPuzzle(puzzlink), "Address copied"),
    "save-svg": () => save("svg", (svg) => new Blob([svg], { type: "image/svg+xml" })),
    "save-png": () => save("png", rasterised),
  };
  for (const [id, run] of Object.entries(exports)) byId(id).onclick = run;
  return () => {
    for (const id of Object.keys(exports)) enable(id, hasBoard());
  };
}

/** @param {string} svg */
async function rasterised(svg) {
  requireCanvasReads("save a PNG");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => scaled(image, 1).toBlob(resolve, "image/png"));
  if (!png) throw new Error("This browser could not make a PNG. Try SVG.");
  return png;
}
