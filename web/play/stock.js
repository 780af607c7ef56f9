/** Boards made ahead in idle time, so that New is instant. A first visit starts with the ones from the build. */

import starters from "@built/starter-boards";
import { request } from "../shell/engine.js";
import { spares } from "./records.js";

/** @import {Job} from "../shell/engine.js" */
/** @import {Board} from "./state/game.js" */
/** @import {BandChoice, Mode} from "./state/modes.js" */

const SPARES_WANTED = 2;

/** The one board being made. @type {{order: string, job: Job<Board>, onProgress?: (tried: number) => void} | null} */
let making = null;

/**
 * @param {Mode} mode
 * @returns {Board[]}
 */
function stocked({ source = "" }) {
  return spares.at(source).read() ?? starters[source] ?? [];
}

/**
 * @param {Mode} mode
 * @param {Board[]} boards
 */
function restock({ source = "" }, boards) {
  spares.at(source).write(boards);
}

/** @param {BandChoice} band */
const fits = (band) => (/** @type {Board} */ board) => band === "any" || board.difficulty === band;

/**
 * @param {Mode} mode
 * @param {BandChoice} band
 */
export function takeSpare(mode, band) {
  const boards = stocked(mode);
  const board = boards.find(fits(band));
  if (board) restock(mode, boards.toSpliced(boards.indexOf(board), 1));
  return board;
}

/**
 * A board for a player who is waiting. Work already done on one in the background is kept.
 * @param {Mode} mode
 * @param {BandChoice} band
 * @param {(tried: number) => void} onProgress
 */
export function makeNow(mode, band, onProgress) {
  const work = start(mode, band);
  work.onProgress = onProgress;
  work.job.promote();
  making = null;
  return work.job;
}

/**
 * Top up the spares in the background, where a hint always comes first.
 * @param {Mode} mode
 * @param {BandChoice} band
 */
export async function makeAhead(mode, band) {
  while (making?.order !== orderFor(mode, band) && stocked(mode).filter(fits(band)).length < SPARES_WANTED) {
    const work = start(mode, band);
    // A failure here troubles nobody: it will be reported if the player asks for this board.
    const board = await work.job.result.catch(() => null);
    if (making !== work) return;
    making = null;
    if (!board) return;
    restock(mode, [...stocked(mode), board]);
  }
}

/**
 * @param {Mode} mode
 * @param {BandChoice} band
 */
const orderFor = (mode, band) => `${mode.source}/${band}`;

/**
 * @param {Mode} mode
 * @param {BandChoice} band
 */
function start(mode, band) {
  const order = orderFor(mode, band);
  if (making?.order === order) return making;
  making?.job.cancel();
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const params = { ...mode.request, seed, ...(band !== "any" && { difficulty: band }) };
  /** @type {NonNullable<typeof making>} */
  const work = {
    order,
    job: request("boards.generate", params, {
      background: true,
      onProgress: ({ tried }) => work.onProgress?.(tried),
    }),
  };
  making = work;
  return work;
}
