/** What the page says about the board. */

import { count, listed } from "../../shell/words.js";
import { nextLabel, placesOf, strays } from "./draft.js";
import { showsAnswer } from "./findings.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Rules} from "../puzzle.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Busy, Proposal, Transient} from "./state.js" */
/** @import {Answer, Findings} from "./findings.js" */

const MOST_NAMED = 12;

/** @param {Findings} findings @param {Transient} now @returns {Message} */
export function messageFor(findings, now) {
  const { board, rules, answer, remark } = findings;
  if (now.error) return { text: now.error, tone: "bad" };
  if (now.picking)
    return { text: "Which path? Choose one of its ends on the board, or its label on the keypad." };
  if (now.proposal) return proposalMessage(board, now.proposal);
  if (now.activity && now.activity.task !== "solve") return busyMessage(now.activity);
  if (remark && !showsAnswer(findings)) return { text: remark.text };
  if (answer) return verdictMessage(answer, rules, now.activity);
  return strayMessage(board) ?? { text: prompt(board, now) };
}

/** @param {Draft} board @param {Transient} now */
function prompt(board, { tool, firstTap }) {
  if (tool === "walls") {
    return firstTap ? "Now tap a cell beside it." : "Tap the line between two cells to add or remove a wall.";
  }
  if (tool === "holes") return "Tap a cell to make it a hole, which no line may enter.";
  if (firstTap) return `Tap a second cell to make pair ${nextLabel(board)}, or choose a label for this one.`;
  if (board.ends.length === 0) return "Tap two cells to make a pair, paste a puzzle, or choose an example.";
  return `${board.width}×${board.height} with ${count(placesOf(board).size, "pair")}, ready to solve.`;
}

/** @param {Draft} board @returns {Message | null} */
export function strayMessage(board) {
  const found = strays(board);
  if (found.length === 0) return null;
  const once = found.filter(([, cells]) => cells.length === 1).map(([label]) => label);
  const often = found
    .filter(([, cells]) => cells.length > 2)
    .map(([label, cells]) => `${label} appears ${cells.length} times.`);
  const names =
    once.length > MOST_NAMED ? [...once.slice(0, MOST_NAMED), `${once.length - MOST_NAMED} more`] : once;
  const lone = once.length ? [`${listed(names)} ${once.length > 1 ? "appear" : "appears"} only once.`] : [];
  const mixedCase = new Set(once.map((label) => label.toLowerCase())).size < once.length;
  const advice = mixedCase ? "Upper and lower case are different labels." : "Each label needs two cells.";
  return { text: [...lone, ...often, advice].join(" "), tone: "warning" };
}

/** @param {Rules} rules */
function rulesClause({ fill, touch }) {
  const cells = fill ? "every cell must be filled" : "cells may stay empty";
  return `when ${cells} and lines may ${touch ? "" : "not "}touch themselves`;
}

/** @param {Answer} answer @param {Rules} rules @param {Busy | null} activity @returns {Message} */
function verdictMessage(answer, rules, activity) {
  const when = rulesClause(rules);
  const running = activity?.state === "running";
  switch (answer.verdict) {
    case "unique":
      return { text: `This puzzle has exactly one solution ${when}.`, tone: "good" };
    case "multiple": {
      const checking = running && answer.clean === "undecided";
      const clean = checking ? "Checking for a clean answer…" : cleanRemark(answer, rules);
      const detail = `Dashes mark where these two differ. ${clean}`;
      return { text: `This puzzle has more than one solution ${when}.`, detail, tone: "warning" };
    }
    case "none":
      return {
        text: `This puzzle has no solution ${when}.`,
        detail: answer.cause?.message ?? generalCause(answer, rules, running),
        tone: "bad",
      };
    default:
      return undecidedMessage(answer, rules, activity);
  }
}

/**
 * What can be said when no one place on the board is to blame.
 * @param {Answer} answer
 * @param {Rules} rules
 * @param {boolean} running
 */
function generalCause({ solvable_with }, rules, running) {
  const ways = solvable_with.map(({ fill }) =>
    fill === rules.fill ? "a line touches itself" : "some cells stay empty",
  );
  if (ways.length > 0) return `The pairs can all be joined, but only if ${ways.join(" or ")}.`;
  return running ? "Looking for the cause…" : "Every way to draw the lines was ruled out.";
}

/** @param {Answer} answer @param {Rules} rules */
function cleanRemark({ clean }, { fill, touch }) {
  if (fill && !touch) return "";
  const meaning = "it fills the board and no line touches itself";
  if (clean === "unique") return `Exactly one answer is clean: ${meaning}. It is answer 1.`;
  return clean === "none" ? "No answer fills the board without a line touching itself." : "";
}

/** @param {Answer} answer @param {Rules} rules @param {Busy | null} activity @returns {Message} */
function undecidedMessage(answer, rules, activity) {
  const found = answer.solutions.length > 0;
  if (activity?.state === "running") {
    return { text: found ? "Found a solution. Checking whether there is another…" : "Searching…" };
  }
  const known = found
    ? `There is a solution ${rulesClause(rules)}, but there may be others.`
    : `It is not yet known whether there is a solution ${rulesClause(rules)}.`;
  const opening =
    activity?.state === "paused" ? "Undecided after 10 seconds." : "Stopped, and still undecided.";
  return { text: `${opening} ${known}`, detail: found ? cleanRemark(answer, rules) : "" };
}

const BUSY = { hint: "Looking for the next step", repair: "Looking for a small change", read: "Reading" };

/** @param {Busy} activity @returns {Message} */
function busyMessage({ task, state }) {
  const doing = BUSY[/** @type {keyof typeof BUSY} */ (task)];
  if (state === "running") return { text: `${doing}…` };
  return { text: `${doing}: ${state === "paused" ? "not finished after 10 seconds" : "stopped"}.` };
}

/** @param {Draft} board @param {Proposal} proposal @returns {Message} */
function proposalMessage(board, proposal) {
  const old = placesOf(board);
  const added = [...placesOf(proposal.board).keys()].filter((label) => !old.has(label));
  const walls = proposal.board.walls.length - board.walls.length;
  const pairs =
    added.length > MOST_NAMED
      ? count(added.length, "pair")
      : `${added.length > 1 ? "pairs" : "pair"} ${listed(added)}`;
  const changes = [...(added.length ? [pairs] : []), ...(walls ? [count(walls, "wall")] : [])];
  return {
    text: `Add ${changes.join(", and ")}, and this is proved to be the only answer.`,
    detail: "The changes are ringed.",
  };
}

/**
 * The name of the button that moves from one rule set to another, one switch away.
 * @param {Rules} from
 * @param {Rules} to
 */
export function switchName(from, to) {
  return from.fill === to.fill ? "Let lines touch themselves" : "Allow empty cells";
}
