/** The puzzle on its way out: links, text and pictures. */

import { engine } from "../../engine/engine.js";
import { sceneFor } from "../../numberlink/editor/scenes.js";
import { puzzleHash } from "../../numberlink/link.js";
import { toText } from "../../numberlink/link-text.js";
import { boardSvg } from "../../numberlink/picture.js";
import { toast } from "../../shell/dialog.js";
import { byId } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { copyText, download } from "../../shell/share.js";
import { neededPuzzle } from "./answers.js";

/** @import {Puzzle, Rules} from "../../numberlink/puzzle.js" */
/** @import {EditorState} from "../../numberlink/editor/state.js" */

const LONGEST_PICTURE = 3000;
const LARGEST_CELL = 96;

/** @param {EditorState} state */
export function offerExports(state) {
  /** @param {string} id @param {(puzzle: Puzzle, rules: Rules) => unknown} act */
  function onPuzzle(id, act) {
    byId(id).onclick = async () => {
      const puzzle = neededPuzzle(state);
      // These buttons may be far below the page's message.
      if (!puzzle) return toast(state.now.error);
      try {
        await act(puzzle, state.findings.rules);
      } catch (error) {
        state.set({ error: /** @type {Error} */ (error).message });
        toast(state.now.error);
      }
    };
  }
  onPuzzle("play", (puzzle, rules) => location.assign(pageLink("index", puzzleHash(puzzle, rules))));
  onPuzzle("copy-link", (puzzle, rules) =>
    copyText(pageLink("solver", puzzleHash(puzzle, rules)), "Link copied"),
  );
  onPuzzle("copy-text", (puzzle, rules) => copyText(toText(puzzle, rules), "Text copied"));
  onPuzzle("copy-puzzlink", async (puzzle, { fill }) => {
    const { address } = await engine.request("editor.puzzlink", { puzzle, fill }).result;
    await copyText(address, "Address copied");
  });
  byId("save-svg").onclick = () =>
    download(fileName(state, "svg"), new Blob([picture(state)], { type: "image/svg+xml" }));
  byId("save-png").onclick = async () => {
    const png = await rasterised(picture(state));
    if (png) download(fileName(state, "png"), png);
    else toast("This browser could not make a PNG. Try SVG.");
  };
}

/** @param {EditorState} state @param {string} suffix */
const fileName = ({ board }, suffix) => `path-pairs-${board.width}x${board.height}.${suffix}`;

/** @param {EditorState} state */
function picture({ findings, now }) {
  const scene = sceneFor(findings, { ...now, selected: null, firstTap: null });
  const cellSize = Math.min(LARGEST_CELL, LONGEST_PICTURE / Math.max(scene.shape.width, scene.shape.height));
  return boardSvg(scene, { cellSize });
}

/** @param {string} svg @returns {Promise<Blob | null>} */
async function rasterised(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
