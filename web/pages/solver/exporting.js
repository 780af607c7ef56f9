/** The puzzle on its way out: links, text, paper and pictures. */

import { textWithRules } from "../../numberlink/editor/readings.js";
import { sceneFor } from "../../numberlink/editor/scenes.js";
import { captionOf } from "../../numberlink/editor/wording.js";
import { puzzleHash } from "../../numberlink/model/link.js";
import { boardSvg } from "../../numberlink/view/board-svg.js";
import { LIGHT } from "../../numberlink/view/palette.js";
import { escaped, lettering, tag } from "../../numberlink/view/svg.js";
import { toast } from "../../shell/dialog.js";
import { byId } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { copyText, download } from "../../shell/share.js";
import { engine } from "../../worker/engine.js";
import { neededPuzzle } from "./answers.js";
import { requireCanvasReads, scaled } from "./pixels.js";

/** @import {Puzzle, Rules} from "../../numberlink/model/puzzle.js" */
/** @import {EditorState} from "../../numberlink/editor/state.js" */
/** @typedef {(id: string, act: (puzzle: Puzzle, rules: Rules) => unknown) => void} OnPuzzle Gives a button its action. */

const LONGEST_PICTURE = 3000;
const LARGEST_CELL = 96;

/** @param {EditorState} state @param {import("./importing.js").Importer} importer @returns {OnPuzzle} */
export function offerExports(state, importer) {
  /**
   * Acts once the board holds whatever was last typed. The buttons may be far below the page's message, so a
   * failure is told twice.
   * @template Result
   * @param {() => Result} act
   */
  async function whenSettled(act) {
    try {
      const result = (await importer.settle()) ? await act() : null;
      if (result !== null) return result;
    } catch (error) {
      state.set({ error: /** @type {Error} */ (error).message });
    }
    if (state.now.error) toast(state.now.error);
    return null;
  }
  /** @type {<Result>(act: (puzzle: Puzzle, rules: Rules) => Result) => Promise<Awaited<Result> | null>} */
  const withPuzzle = (act) =>
    whenSettled(() => {
      const puzzle = neededPuzzle(state);
      return puzzle && act(puzzle, state.findings.rules);
    });
  /** @type {OnPuzzle} */
  const onPuzzle = (id, act) => {
    byId(id).onclick = () => withPuzzle(act);
  };
  /** @type {(id: string, done: string, textOf: (puzzle: Puzzle, rules: Rules) => string | Promise<string>) => void} */
  const onCopy = (id, done, textOf) => {
    byId(id).onclick = () => copyText(withPuzzle(textOf), done);
  };

  onPuzzle("play", (puzzle, rules) => location.assign(pageLink("index", puzzleHash(puzzle, rules))));
  onPuzzle("print", (puzzle, rules) => location.assign(pageLink("print", puzzleHash(puzzle, rules))));
  onCopy("copy-link", "Link copied", (puzzle, rules) => pageLink("solver", puzzleHash(puzzle, rules)));
  onCopy("copy-text", "Text copied", textWithRules);
  onCopy(
    "copy-puzzlink",
    "Address copied",
    async (puzzle, rules) =>
      (await engine.request("editor.puzzlink", { puzzle, rules }).result)?.address ?? "",
  );
  byId("save-svg").onclick = () =>
    whenSettled(() =>
      download(fileName(state, "svg"), new Blob([picture(state)], { type: "image/svg+xml" })),
    );
  byId("save-png").onclick = () =>
    whenSettled(async () => download(fileName(state, "png"), await rasterised(picture(state))));
  return onPuzzle;
}

/** @param {EditorState} state @param {string} suffix */
const fileName = ({ board }, suffix) => `path-pairs-${board.width}x${board.height}.${suffix}`;

/** @param {EditorState} state */
function picture({ findings, now }) {
  const { width, height } = findings.board;
  const scene = { ...sceneFor(findings, now), marks: [], edgeMarks: [] };
  const cellSize = Math.min(LARGEST_CELL, LONGEST_PICTURE / Math.max(width, height));
  const caption = captionOf(findings.board);
  return caption
    ? captioned(boardSvg(scene, { cellSize, title: caption }), caption)
    : boardSvg(scene, { cellSize });
}

/** With a line of text under it. @param {string} svg @param {string} caption */
function captioned(svg, caption) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const [width, top] = ["width", "height"].map((name) => Number(root.getAttribute(name)));
  const size = Math.round(Math.min(width / 20, (1.4 * width) / [...caption].length));
  const height = top + 2.5 * size;
  const text = tag(
    "text",
    { x: width / 2, y: top + 1.5 * size, "font-size": size, fill: LIGHT.ink },
    escaped(caption),
  );
  return tag(
    "svg",
    { xmlns: root.namespaceURI ?? "", role: "img", viewBox: `0 0 ${width} ${height}`, width, height },
    tag("title", {}, escaped(caption)) +
      tag("rect", { width, height, fill: LIGHT.paper }) +
      svg +
      lettering(text),
  );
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
