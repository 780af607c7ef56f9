/** The message, for each thing that can be on show. */

import { count, listed, sentences } from "../../shell/words.js";
import { cellName } from "../model/geometry.js";
import { isBlank, labelIn, loneLabels, nextLabel, placesOf, strays } from "./draft.js";
import { hintStepOf } from "./scenes.js";
import { isUnsure } from "./shown.js";
import { briefVerdict, verdictMessage } from "./verdict-wording.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Busy, EditorState, Hand} from "./state.js" */

const MOST_NAMED = 12;
const MOST_PLACED = 2;

/** @type {Record<string, string>} */
const TOOL_PROMPTS = {
  pairs: "Tap two cells to make a pair, or one cell and then its label.",
  walls: "Tap the line between two cells to add or remove a wall.",
  holes: "Tap a cell to make it a hole, which no path may enter.",
  bridges: "Tap a cell to add or remove a bridge, where two paths cross.",
  warps: "Tap a cell on the rim to add or remove a warp to the far side.",
  paths: "Drag to draw a path. Its two ends become a pair.",
};

/** @param {EditorState} state @returns {Message} */
export function messageFor(state) {
  const { board, shown, now } = state;
  if (shown.trouble) return { text: shown.trouble, tone: "bad" };
  if (now.work) return busyMessage(board, now.work);
  const message = mainMessage(state);
  return { ...message, detail: sentences(message.detail, ...(shown.notes ?? [])) };
}

/** @param {EditorState} state @returns {Message} */
function mainMessage(state) {
  const { findings, now } = state;
  const { board, answer, shown } = findings;
  const step = hintStepOf(findings);
  if (step) {
    const detail = shown.tag === "paths" && answer ? briefVerdict(answer, now.search) : "";
    return {
      text: step.text,
      spoken: step.spoken,
      detail,
      tone: shown.tag === "mistake" ? "bad" : undefined,
    };
  }
  switch (shown.tag) {
    case "start":
    case "reading":
      return { text: "" };
    case "unread":
      return {
        text: shown.reason,
        detail: shown.input.isTyped || isBlank(board) ? "" : "The board is as it was.",
        tone: "bad",
      };
    case "picking":
      return { text: "Which path? Tap one of its ends." };
    case "proposal":
      return {
        text: "With this change there is exactly one solution.",
        detail: `${tally(board, shown.proposal.board)} What is new is ringed.`,
      };
  }
  if (now.firstTap) return { text: secondTapPrompt(board, now) };
  if (shown.tag === "draft") return draftMessage(state, shown);
  if (!answer) return strayMessage(board) ?? { text: waitingWords(state) };
  const isBetweenHints = shown.tag === "paths" && findings.drawn.length > 0 && answer.solutions.length > 0;
  const message = isBetweenHints
    ? { text: "Hint gives the next step.", detail: briefVerdict(answer, now.search) }
    : verdictMessage(state, answer);
  const picked =
    shown.tag === "answer" && shown.picked && `${shown.picked} is picked out: tap it again for all.`;
  const doubt = isUnsure(board) && "The reading of the picture is not certain.";
  return { ...message, detail: sentences(picked || message.detail, doubt) };
}

/** With no answer yet. @param {EditorState} state */
function waitingWords({ board, now, page }) {
  if (board.ends.length === 0) return TOOL_PROMPTS[now.tool];
  return page === "workshop" ? "Checking…" : "Ask for a hint, one path or the whole answer.";
}

/** @param {EditorState} state @param {{isNew?: boolean, isOverPicture?: boolean}} shown @returns {Message} */
function draftMessage({ findings: { board, drawn }, now }, { isNew, isOverPicture }) {
  const stray = strayMessage(board);
  if (isUnsure(board)) {
    const lone = loneLabels(board);
    const marked = board.picture?.doubtful.length ? "the marked cells" : "it";
    const isOneTapAway = lone.length === 1 && isOverPicture;
    return {
      text: `This is a draft: check ${marked} against the picture.`,
      detail: isOneTapAway ? `Tap the cell where ${lone[0]} has its partner.` : stray?.text,
      tone: "warning",
    };
  }
  if (stray) return stray;
  if (now.tool !== "pairs" || board.ends.length === 0) return { text: TOOL_PROMPTS[now.tool] };
  const isJustRead = isNew && board.picture;
  const name = isJustRead ? "Read from the picture" : captionOf(board);
  const size = `${board.width}×${board.height} with ${count(placesOf(board).size, "pair")}`;
  const rest = isJustRead && drawn.length > 0 ? "and the paths that you drew" : "ready to solve";
  return { text: `${name && `${name}: `}${size}, ${rest}.` };
}

/** @param {{title?: string, author?: string}} puzzle */
export const captionOf = ({ title, author }) =>
  sentences(title?.trim(), !!author?.trim() && `${title?.trim() ? "by" : "By"} ${author?.trim()}`);

/** @param {Draft} board @param {Hand} now */
function secondTapPrompt(board, { tool, firstTap }) {
  const label = labelIn(board, firstTap);
  if (tool === "walls") return "Now tap a cell beside it.";
  if (tool === "paths") return "Tap the next cell of the path, or this one again to end it.";
  if (label !== undefined)
    return `Tap the cell where ${label} has its partner, or choose another label for this one.`;
  return `Tap a second cell to make pair ${nextLabel(board)}, or choose a label for this one.`;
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
  check: "Checking your paths",
  repair: "Looking for a small change",
  read: "Reading",
  picture: "Reading the picture, on this device",
};

/** @param {Draft} board @param {Busy} activity @returns {Message} */
function busyMessage(board, { task, state, best }) {
  if (state === "running")
    return {
      text: `${BUSY[task]}…`,
      detail: best && `Stop takes the best so far. ${tally(board, best.board)}`,
    };
  return { text: `${BUSY[task]}: ${state === "paused" ? "not finished after 10 seconds" : "stopped"}.` };
}

/** What a repair keeps and what it adds. @param {Draft} before @param {Draft} after */
function tally(before, after) {
  const [had, has] = [before, after].map((board) => [...placesOf(board).values()].map(String));
  const together = had.filter((pair) => has.includes(pair)).length;
  const ends = before.ends.filter(({ cell }) => labelIn(after, cell) !== undefined).length;
  const [pairs, walls] = [has.length - had.length, after.walls.length - before.walls.length];
  const added = [...(pairs > 0 ? [count(pairs, "pair")] : []), ...(walls > 0 ? [count(walls, "wall")] : [])];
  return sentences(
    `It keeps ${together} of ${count(had.length, "pair")} together, and ${ends} of ${before.ends.length} ends.`,
    added.length > 0 && `It adds ${listed(added)}.`,
  );
}
