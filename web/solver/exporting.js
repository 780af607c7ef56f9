/** The puzzle on its way out: links, text and pictures. */

import { boardSvg } from "../board/picture.js";
import { puzzleHash, toText } from "../link/link.js";
import { toast } from "../shell/dialog.js";
import { byId } from "../shell/dom.js";
import { request } from "../shell/engine.js";
import { pageLink } from "../shell/links.js";
import { copyText, download } from "../shell/share.js";
import { neededPuzzle } from "./answers.js";
import { sceneFor } from "./state/scenes.js";

/** @import {Puzzle, Rules} from "../board/puzzle.js" */
/** @import {Desk} from "./state/desk.js" */

const LONGEST_PICTURE = 3000;
const LARGEST_CELL = 96;

/** @param {Desk} desk */
export function offerExports(desk) {
  /** @param {string} id @param {(puzzle: Puzzle, rules: Rules) => unknown} act */
  function onPuzzle(id, act) {
    byId(id).onclick = async () => {
      const puzzle = neededPuzzle(desk);
      // These buttons may be far below the page's message.
      if (!puzzle) return toast(desk.now.error);
      try {
        await act(puzzle, desk.position.rules);
      } catch (error) {
        desk.set({ error: /** @type {Error} */ (error).message });
        toast(desk.now.error);
      }
    };
  }
  onPuzzle("play", (puzzle, rules) => location.assign(pageLink("index", puzzleHash(puzzle, rules))));
  onPuzzle("copy-link", (puzzle, rules) =>
    copyText(pageLink("solver", puzzleHash(puzzle, rules)), "Link copied"),
  );
  onPuzzle("copy-text", (puzzle, rules) => copyText(toText(puzzle, rules), "Text copied"));
  onPuzzle("copy-puzzlink", async (puzzle, { fill }) => {
    const { address } = await request("editor.puzzlink", { puzzle, fill }).result;
    await copyText(address, "Address copied");
  });
  byId("save-svg").onclick = () =>
    download(fileName(desk, "svg"), new Blob([picture(desk)], { type: "image/svg+xml" }));
  byId("save-png").onclick = async () => {
    const png = await rasterised(picture(desk));
    if (png) download(fileName(desk, "png"), png);
    else toast("This browser could not make a PNG. Try SVG.");
  };
}

/** @param {Desk} desk @param {string} suffix */
const fileName = ({ board }, suffix) => `path-pairs-${board.width}x${board.height}.${suffix}`;

/** @param {Desk} desk */
function picture({ position, now }) {
  const scene = sceneFor(position, { ...now, selected: null, anchor: null });
  const cellSize = Math.min(LARGEST_CELL, LONGEST_PICTURE / Math.max(scene.width, scene.height));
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
