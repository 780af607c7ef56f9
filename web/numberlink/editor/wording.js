/** What the page says about the board. */

import { count, listed, sentences } from "../../shell/words.js";
import { cellName } from "../model/geometry.js";
import { labelIn, loneLabels, nextLabel, placesOf, strays } from "./draft.js";
import { showsAnswer } from "./findings.js";
import { briefVerdict, verdictMessage, worded } from "./verdict-wording.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Busy, Proposal, Transient} from "./state.js" */
/** @import {Findings} from "./findings.js" */

const MOST_NAMED = 12;
const MOST_PLACED = 2;

/** @type {Record<string, string>} */
const TOOL_PROMPTS = {
  walls: "Tap the line between two cells to add or remove a wall.",
  holes: "Tap a cell to make it a hole, which no path may enter.",
  bridges: "Tap a cell to add or remove a bridge, where two paths cross.",
  warps: "Tap a cell on the rim to add or remove a warp to the far side.",
  paths: "Drag to draw a path. Its two ends become a pair.",
};

/** @param {Findings} findings @param {Transient} now @returns {Message} */
export function messageFor(findings, now) {
  const { board, answer, remark } = findings;
  const isDraft = board.picture?.isSure === false;
  if (now.error) return { text: now.error, tone: "bad" };
  if (now.picking)
    return { text: "Which path? Choose one of its ends on the board, or its label on the keypad." };
  if (now.proposal) return proposalMessage(board, now.proposal);
  if (now.activity) return busyMessage(board, now.activity);
  if (now.firstTap && (now.isSetting || now.isComparing || labelIn(board, now.firstTap)))
    return { text: secondTapPrompt(board, now) };
  if (remark && !showsAnswer(findings))
    return { text: worded(board, remark.text), detail: answer ? briefVerdict(answer, now.search) : "" };
  if (answer) {
    const message = verdictMessage(findings, answer, now);
    return {
      ...message,
      detail: sentences(message.detail, isDraft && "The reading of the picture is not certain."),
    };
  }
  return isDraft ? draftMessage(board, now) : (strayMessage(board) ?? { text: prompt(board, now) });
}

/** @param {Draft} board @param {Transient} now */
function prompt(board, now) {
  if (now.firstTap) return secondTapPrompt(board, now);
  if (now.isSetting && board.ends.length > 0) return "Checking…";
  if (now.tool in TOOL_PROMPTS) return TOOL_PROMPTS[now.tool];
  if (board.ends.length === 0)
    return "Tap two cells to make a pair, or paste or open a puzzle. A screenshot or a photo will do.";
  const name = board.picture ? "Read from the picture" : captionOf(board);
  return `${name && `${name}: `}${board.width}×${board.height} with ${count(placesOf(board).size, "pair")}, ready to solve.`;
}

/** @param {{title?: string, author?: string}} puzzle */
export const captionOf = ({ title, author }) =>
  sentences(title?.trim(), !!author?.trim() && `${title?.trim() ? "by" : "By"} ${author?.trim()}`);

/** @param {Draft} board @param {Transient} now */
function secondTapPrompt(board, { tool, firstTap }) {
  const label = labelIn(board, firstTap);
  if (tool === "walls") return "Now tap a cell beside it.";
  if (tool === "paths") return "Tap the next cell of the path, or this one again to end it.";
  if (label !== undefined)
    return `Tap the cell where ${label} has its partner, or choose another label for this one.`;
  return `Tap a second cell to make pair ${nextLabel(board)}, or choose a label for this one.`;
}

/** @param {Draft} board @param {Transient} now @returns {Message} */
function draftMessage(board, { isComparing }) {
  const lone = loneLabels(board);
  const marked = board.picture?.doubtful.length ? "the marked cells" : "it";
  return {
    text: `This is a draft: check ${marked} against the picture.`,
    detail:
      lone.length === 1 && isComparing
        ? `Tap the cell where ${lone[0]} has its partner.`
        : strayMessage(board)?.text,
    tone: "warning",
  };
}

/** @param {Draft} board @returns {Message | null} */
export function strayMessage(board) {
  const found = strays(board);
  if (found.length === 0) return null;
  const once = loneLabels(board);
  const often = found
    .filter(([, cells]) => cells.length > 2)
    .map(([label, cells]) => `${label} appears ${cells.length} times.`);
  const names =
    once.length > MOST_NAMED ? [...once.slice(0, MOST_NAMED), `${once.length - MOST_NAMED} more`] : once;
  const lone = once.length ? [`${listed(names)} ${once.length > 1 ? "appear" : "appears"} only once.`] : [];
  const mixedCase = new Set(once.map((label) => label.toLowerCase())).size < once.length;
  const advice = mixedCase ? "Upper and lower case are different labels." : "Each label needs two cells.";
  const places = found.length <= MOST_PLACED ? found.filter(([, cells]) => cells.length === 1) : [];
  const detail = sentences(...places.map(([label, [cell]]) => `${label} is at ${cellName(cell)}.`));
  return { text: [...lone, ...often, advice].join(" "), detail, tone: "warning" };
}

const BUSY = {
  solve: "Searching",
  hint: "Looking for the next step",
  repair: "Looking for a small change",
  read: "Reading",
  picture: "Reading the picture, on this device",
};

/** @param {Draft} board @param {Busy} activity @returns {Message} */
function busyMessage(board, { task, state, best }) {
  if (state === "running")
    return {
      text: `${BUSY[task]}…`,
      detail: best && `Best so far: ${tally(board, best.board)} Stop takes it.`,
    };
  return { text: `${BUSY[task]}: ${state === "paused" ? "not finished after 10 seconds" : "stopped"}.` };
}

/** @param {Draft} before @param {Draft} after */
function tally(before, after) {
  const [had, has] = [placesOf(before).size, placesOf(after).size];
  const kept = before.ends.filter(({ cell }) => labelIn(after, cell) !== undefined).length;
  const walls = after.walls.length - before.walls.length;
  const gained = has === had ? "no more" : `${Math.abs(has - had)} ${has > had ? "more" : "fewer"}`;
  const parts = [`${count(has, "pair")} (${gained})`, ...(walls > 0 ? [count(walls, "new wall")] : [])];
  return `${listed(parts)}, with ${kept} of ${before.ends.length} ends kept.`;
}

/** @param {Draft} board @param {Proposal} proposal @returns {Message} */
const proposalMessage = (board, proposal) => ({
  text: `This is proved to be the only answer: ${tally(board, proposal.board)}`,
  detail: "Every new or renamed end is ringed.",
});
