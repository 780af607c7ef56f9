/** A verdict in words. */

import { sentences } from "../../shell/words.js";
import { cellName } from "../model/geometry.js";
import { fillLabels } from "../model/hint.js";
import { DIFFICULTIES, isDifficulty } from "../model/modes.js";
import { labelIn, placesOf } from "./draft.js";
import { showsAnswer } from "./findings.js";
import { isSketching, suggestionOf } from "./scenes.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Rules} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Busy, Transient} from "./state.js" */
/** @import {Answer, Findings} from "./findings.js" */

const SOLUTIONS = { unique: "exactly one solution", multiple: "more than one solution", none: "no solution" };

/** A template with the labels that the board has now. @param {Draft} board @param {string} template */
export const worded = (board, template) => fillLabels(template, [...placesOf(board).keys()]);

/** @param {Rules} rules */
function rulesClause({ fill, touch }) {
  const cells = fill ? "every cell must be filled" : "cells may stay empty";
  return `when ${cells} and paths may ${touch ? "" : "not "}touch themselves`;
}

/** @param {Findings} findings @param {Answer} answer @param {Transient} now @returns {Message} */
export function verdictMessage(findings, answer, now) {
  const { rules } = findings;
  const when = rulesClause(rules);
  const running = now.search?.state === "running";
  switch (answer.verdict) {
    case "unique":
      return {
        text: `This puzzle has exactly one solution ${when}.`,
        detail: sentences(now.isSetting && gradeRemark(findings)),
        tone: "good",
      };
    case "multiple": {
      const checking = running && answer.clean === "undecided";
      const clean = checking ? "Checking for a clean answer…" : cleanRemark(answer, rules);
      const detail = sentences(showsAnswer(findings) && "Dashes mark where two of them differ.", clean);
      return { text: `This puzzle has more than one solution ${when}.`, detail, tone: "warning" };
    }
    case "none": {
      const text = `This puzzle has no solution ${when}.`;
      if (isSketching(findings, now))
        return { text, detail: "Go on drawing, or change a path from one of its ends." };
      const cause = answer.cause
        ? worded(findings.board, answer.cause.message)
        : generalCause(answer, rules, running);
      return { text, detail: sentences(didYouMean(findings, now), cause), tone: "bad" };
    }
    default:
      return undecidedMessage(answer, rules, now.search);
  }
}

/** For where a hint has most of the room. @param {Answer} answer @param {Busy | null} search */
export function briefVerdict({ verdict }, search) {
  if (verdict !== "undecided") return `The puzzle has ${SOLUTIONS[verdict]}.`;
  return search?.state === "running" ? "" : "Whether it has another solution is still undecided.";
}

/** @param {Findings} findings */
function gradeRemark({ difficulty }) {
  if (difficulty === undefined) return "Grading…";
  return isDifficulty(difficulty)
    ? `Difficulty: ${DIFFICULTIES[difficulty]}.`
    : "It is too large or too hard to grade.";
}

/** @param {Findings} findings @param {Transient} now */
function didYouMean(findings, now) {
  const [from, to] = suggestionOf(findings, now) ?? [];
  if (!from || !to) return "";
  const label = labelIn(findings.board, from);
  return `Did you mean ${label} at ${cellName(to)}, not ${cellName(from)}? Then exactly one answer is clean.`;
}

/**
 * What can be said when no one place on the board is to blame.
 * @param {Answer} answer
 * @param {Rules} rules
 * @param {boolean} running
 */
function generalCause({ solvable_with }, rules, running) {
  const ways = solvable_with.map(({ fill }) =>
    fill === rules.fill ? "a path touches itself" : "some cells stay empty",
  );
  if (ways.length > 0) return `The pairs can all be joined, but only if ${ways.join(" or ")}.`;
  return running ? "Looking for the cause…" : "Every way to draw the paths was ruled out.";
}

/** @param {Answer} answer @param {Rules} rules */
function cleanRemark({ clean, solutions }, { fill, touch }) {
  if (fill && !touch) return "";
  const meaning = "it fills the board and no path touches itself";
  const which = solutions.length > 1 ? "answer 1" : "the one found";
  if (clean === "unique") return `Exactly one answer is clean: ${meaning}. It is ${which}.`;
  return clean === "none" ? "No answer fills the board without a path touching itself." : "";
}

/** @param {Answer} answer @param {Rules} rules @param {Busy | null} search @returns {Message} */
function undecidedMessage(answer, rules, search) {
  const found = answer.solutions.length > 0;
  if (search?.state === "running") {
    return { text: found ? "Found a solution. Checking whether there is another…" : "Searching…" };
  }
  const known = found
    ? `There is a solution ${rulesClause(rules)}, but there may be others.`
    : `It is not yet known whether there is a solution ${rulesClause(rules)}.`;
  const opening =
    search?.state === "paused" ? "Undecided after 10 seconds." : "Stopped, and still undecided.";
  return { text: `${opening} ${known}`, detail: found ? cleanRemark(answer, rules) : "" };
}

/**
 * The name of the button that moves from one rule set to another, one switch away.
 * @param {Rules} from
 * @param {Rules} to
 */
export function switchName(from, to) {
  return from.fill === to.fill ? "Let paths touch themselves" : "Allow empty cells";
}
