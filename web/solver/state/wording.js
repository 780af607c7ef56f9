/** What the page says about the board. */

import { nextLabel, placesOf, strays } from "./board.js";
import { showsAnswer } from "./position.js";

/** @import {Rules} from "../../board/puzzle.js" */
/** @import {Board} from "./board.js" */
/** @import {Activity, Proposal, Transient} from "./desk.js" */
/** @import {Answer, Position} from "./position.js" */

/** @typedef {{headline: string, detail?: string, tone?: "good" | "warning" | "bad"}} Message */

const MOST_NAMED = 12;
const list = new Intl.ListFormat("en-GB");

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Position} position @param {Transient} now @returns {Message} */
export function messageFor(position, now) {
  const { board, rules, answer, remark } = position;
  if (now.error) return { headline: now.error, tone: "bad" };
  if (now.picking)
    return { headline: "Which path? Choose one of its ends on the board, or its label on the keypad." };
  if (now.proposal) return proposalMessage(board, now.proposal);
  if (now.activity && now.activity.task !== "solve") return busyMessage(now.activity);
  if (remark && !showsAnswer(position)) return { headline: remark.text };
  if (answer) return verdictMessage(answer, rules, now.activity);
  return strayMessage(board) ?? { headline: prompt(board, now) };
}

/** @param {Board} board @param {Transient} now */
function prompt(board, { tool, anchor }) {
  if (tool === "walls") {
    return anchor ? "Now tap a cell beside it." : "Tap the line between two cells to add or remove a wall.";
  }
  if (tool === "holes") return "Tap a cell to make it a hole, which no line may enter.";
  if (anchor) return `Tap a second cell to make pair ${nextLabel(board)}, or choose a label for this one.`;
  if (board.ends.length === 0) return "Tap two cells to make a pair, paste a puzzle, or choose an example.";
  return `${board.width}×${board.height} with ${count(placesOf(board).size, "pair")}, ready to solve.`;
}

/** @param {Board} board @returns {Message | null} */
export function strayMessage(board) {
  const found = strays(board);
  if (found.length === 0) return null;
  const once = found.filter(([, cells]) => cells.length === 1).map(([label]) => label);
  const often = found
    .filter(([, cells]) => cells.length > 2)
    .map(([label, cells]) => `${label} appears ${cells.length} times.`);
  const names =
    once.length > MOST_NAMED ? [...once.slice(0, MOST_NAMED), `${once.length - MOST_NAMED} more`] : once;
  const lone = once.length
    ? [`${list.format(names)} ${once.length > 1 ? "appear" : "appears"} only once.`]
    : [];
  const mixedCase = new Set(once.map((label) => label.toLowerCase())).size < once.length;
  const advice = mixedCase ? "Upper and lower case are different labels." : "Each label needs two cells.";
  return { headline: [...lone, ...often, advice].join(" "), tone: "warning" };
}

/** @param {Rules} rules */
function rulesClause({ fill, touch }) {
  const cells = fill ? "every cell must be filled" : "cells may stay empty";
  return `when ${cells} and lines may ${touch ? "" : "not "}touch themselves`;
}

/** @param {Answer} answer @param {Rules} rules @param {Activity | null} activity @returns {Message} */
function verdictMessage(answer, rules, activity) {
  const when = rulesClause(rules);
  const running = activity?.state === "running";
  switch (answer.verdict) {
    case "unique":
      return { headline: `This puzzle has exactly one solution ${when}.`, tone: "good" };
    case "multiple": {
      const checking = running && answer.clean === "undecided";
      const clean = checking ? "Checking for a clean answer…" : cleanRemark(answer, rules);
      const detail = `Dashes mark where these two differ. ${clean}`;
      return { headline: `This puzzle has more than one solution ${when}.`, detail, tone: "warning" };
    }
    case "none":
      return {
        headline: `This puzzle has no solution ${when}.`,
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

/** @param {Answer} answer @param {Rules} rules @param {Activity | null} activity @returns {Message} */
function undecidedMessage(answer, rules, activity) {
  const found = answer.solutions.length > 0;
  if (activity?.state === "running") {
    return { headline: found ? "Found a solution. Checking whether there is another…" : "Searching…" };
  }
  const known = found
    ? `There is a solution ${rulesClause(rules)}, but there may be others.`
    : `It is not yet known whether there is a solution ${rulesClause(rules)}.`;
  const opening =
    activity?.state === "paused" ? "Undecided after 10 seconds." : "Stopped, and still undecided.";
  return { headline: `${opening} ${known}`, detail: found ? cleanRemark(answer, rules) : "" };
}

const BUSY = { hint: "Looking for the next step", repair: "Looking for a small change", read: "Reading" };

/** @param {Activity} activity @returns {Message} */
function busyMessage({ task, state }) {
  const doing = BUSY[/** @type {keyof typeof BUSY} */ (task)];
  if (state === "running") return { headline: `${doing}…` };
  return { headline: `${doing}: ${state === "paused" ? "not finished after 10 seconds" : "stopped"}.` };
}

/** @param {Board} board @param {Proposal} proposal @returns {Message} */
function proposalMessage(board, proposal) {
  const old = placesOf(board);
  const added = [...placesOf(proposal.board).keys()].filter((label) => !old.has(label));
  const walls = proposal.board.walls.length - board.walls.length;
  const pairs =
    added.length > MOST_NAMED
      ? count(added.length, "pair")
      : `${added.length > 1 ? "pairs" : "pair"} ${list.format(added)}`;
  const changes = [...(added.length ? [pairs] : []), ...(walls ? [count(walls, "wall")] : [])];
  return {
    headline: `Add ${changes.join(", and ")}, and this is proved to be the only answer.`,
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
