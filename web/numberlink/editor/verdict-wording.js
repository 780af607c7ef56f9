/** A verdict in words. It leads with a few plain ones, and names a rule only where that matters. */

import { count, sentences } from "../../shell/words.js";
import { cellName } from "../model/geometry.js";
import { fillLabels } from "../model/hint.js";
import { labelIn, labelsOn } from "./draft.js";
import { standingOn } from "./drawn-paths.js";
import { MOST_COUNTED } from "./findings.js";
import { differencesOnShow } from "./scenes.js";
import { drawingOnShow, suggestionOf } from "./shown.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Rules} from "../model/puzzle.js" */
/** @import {Busy, EditorState} from "./state.js" */
/** @import {Answer, Findings} from "./findings.js" */
/** @import {Shown} from "./shown.js" */

const SOLUTIONS = { unique: "exactly one solution", multiple: "more than one solution", none: "no solution" };
const TONES = /** @type {const} */ ({ unique: "good", multiple: "warning", none: "bad" });

/** @param {EditorState} state @param {Answer} answer @returns {Message} */
export function verdictMessage({ findings, now, page }, answer) {
  const { verdict } = answer;
  const { rules, shown } = findings;
  const lack = shown.tag === "drawing" && lackOfDrawing(findings);
  if (lack) return unfinishedMessage(lack, answer);
  if (verdict === "undecided") return undecidedMessage(findings, answer, now.search);
  const running = now.search?.state === "running";
  const isSetter = page === "workshop";
  const details = {
    unique: () => [isSetter && ratingRemark(findings)],
    multiple: () => [
      isSetter && countRemark(findings),
      running && answer.clean === "undecided"
        ? "Checking for a clean one…"
        : cleanRemark(answer, rules, shown),
      differencesOnShow(findings).length > 0 && "Dashes mark where two differ.",
    ],
    none: () => [didYouMean(findings), causeOf(findings, answer, running)],
  };
  const text = `This puzzle has ${SOLUTIONS[verdict]}.`;
  const detail = sentences(rulesRemark(verdict, rules), ...details[verdict]());
  const isDrawn = shown.tag === "drawing" && verdict === "unique";
  return { text, detail: sentences(isDrawn && "You drew it.", detail), tone: TONES[verdict] };
}

/** A verdict is about the ends, so it never stands beside a drawing that does not solve them. @param {string} lack @param {Answer} answer @returns {Message} */
const unfinishedMessage = (lack, { solutions }) => ({
  text: `Your drawing is not finished: ${lack}.`,
  detail: solutions.length > 0 ? "Its ends can be joined in another way." : "",
});

/** What keeps the setter's drawing from being a solution, or "". @param {Findings} findings */
function lackOfDrawing(findings) {
  const standing = standingOn(findings, drawingOnShow(findings));
  if (!standing || standing.solved) return "";
  const { unjoined, touching, covered, total } = standing;
  if (unjoined.length > 0) return `${count(unjoined.length, "pair")} to join`;
  return touching.length > 0 ? "a path touches itself" : `${count(total - covered, "cell")} to fill`;
}

/** A switch that is off, if it can have led to this verdict. @param {Answer["verdict"]} verdict @param {Rules} rules */
function rulesRemark(verdict, { fill, touch }) {
  const clauses = [
    !fill && verdict !== "none" && "cells may stay empty",
    !touch && verdict !== "multiple" && "paths may not touch themselves",
  ].filter(Boolean);
  return clauses.length > 0 && `That is when ${clauses.join(" and ")}.`;
}

/** For where a hint has most of the room. @param {Answer} answer @param {Busy | null} search */
export function briefVerdict({ verdict }, search) {
  if (verdict !== "undecided") return `The puzzle has ${SOLUTIONS[verdict]}.`;
  return search?.state === "running" ? "" : "Whether it has another solution is still undecided.";
}

/** @param {Findings} findings */
function ratingRemark({ rating }) {
  if (rating === undefined) return "Rating it…";
  return rating === null ? "It is too large or too hard to rate." : `Rating ${rating} of 5.`;
}

/** How loose it is. @param {Findings} findings */
function countRemark({ tally }) {
  if (!tally) return "";
  if (!tally.exact && tally.count >= MOST_COUNTED)
    return `It has over ${MOST_COUNTED.toLocaleString("en-GB")}.`;
  const number = Math.max(2, tally.count).toLocaleString("en-GB");
  return `It has ${tally.exact ? "" : "at least "}${number} solutions.`;
}

/** @param {Findings} findings */
function didYouMean(findings) {
  const [from, to] = suggestionOf(findings) ?? [];
  if (!from || !to) return "";
  return `Did you mean ${labelIn(findings.board, from)} at ${cellName(to)}, not ${cellName(from)}?`;
}

/** @param {Findings} findings @param {Answer} answer @param {boolean} running */
function causeOf({ board, rules }, { cause, solvable_with }, running) {
  if (cause) return fillLabels(cause.message, labelsOn(board));
  const ways = solvable_with.map(({ fill }) =>
    fill === rules.fill ? "a path touches itself" : "some cells stay empty",
  );
  if (ways.length > 0) return `The pairs can all be joined, but only if ${ways.join(" or ")}.`;
  return running ? "Looking for the cause…" : "Every way to draw the paths was ruled out.";
}

/** The one clean solution is what a publisher means. @param {Answer} answer @param {Rules} rules @param {Shown} shown */
function cleanRemark({ clean }, { fill, touch }, shown) {
  if (fill && !touch) return "";
  const which = shown.tag === "answer" && shown.which === 0 ? "this one" : "one";
  if (clean === "unique") return `Only ${which} is clean: it fills the board, and no path touches itself.`;
  return clean === "none" ? "None fills the board without a path touching itself." : "";
}

/** @param {Findings} findings @param {Answer} answer @param {Busy | null} search @returns {Message} */
function undecidedMessage({ rules, shown }, answer, search) {
  const found = answer.solutions.length > 0;
  if (search?.state === "running")
    return { text: found ? "Found a solution. Checking whether there is another…" : "Searching…" };
  return {
    text: search?.state === "paused" ? "Undecided after 10 seconds." : "Stopped, and still undecided.",
    detail: found
      ? sentences("There is a solution, but there may be others.", cleanRemark(answer, rules, shown))
      : "It is not yet known whether there is a solution.",
  };
}

/** The name of the button that moves from one rule set to another, one switch away. @param {Rules} from @param {Rules} to */
export const switchName = (from, to) =>
  from.fill === to.fill ? "Let paths touch themselves" : "Allow empty cells";
