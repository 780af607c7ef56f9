/** Help with the game on show: a hint, Fill in the obvious, Check my work and Reveal a path. Each counts as a hint. */

import { changes, newsOf } from "../../numberlink/input/wording.js";
import { knownSolution, playOf, withHintCounted } from "../../numberlink/model/game.js";
import { followEdges, hintSteps, withRevealed } from "../../numberlink/model/hint.js";
import { worded } from "../../numberlink/model/hint-words.js";
import { choices, pencilChoices } from "../../numberlink/records.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { sounds } from "../../numberlink/view/sounds.js";
import { sentences } from "../../shell/words.js";
import { editPlay, input, openPlay } from "./playing.js";
import { hasLetters } from "./settings.js";
import { store } from "./store.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Game, Help} from "../../numberlink/model/game.js" */
/** @import {Explanation} from "../../numberlink/model/hint.js" */

/** @type {Record<string, Message>} */
const VERDICTS = {
  yes: { text: "So far, so good: this can still be finished.", tone: "good" },
  no: { text: "This cannot be finished as it stands.", tone: "bad" },
  undecided: { text: "Ten seconds were not enough to tell whether this can be finished.", tone: "warning" },
};

/** What the engine has proved about the puzzle so far, which saves it doing so again. @type {unknown} */
let known;

/** @param {Game} game @returns {Required<import("../../numberlink/model/hint-words.js").Looks>} */
export function looksOf(game) {
  const { ends } = sceneOf(playOf(game).grid.puzzle, [], store.source.colours ?? game.colours);
  return {
    colours: ends.filter((_, at) => at % 2 === 0).map(({ colour }) => colour),
    isPlain: !hasLetters(game),
    isLettered: choices.read().lettered,
    isNumbered: pencilChoices.read().isNumbered,
  };
}

/** @param {Game} game @param {{hint: Explanation, knowsPremise?: boolean}} shown */
export const stepsOf = (game, { hint, knowsPremise }) =>
  hintSteps(hint, playOf(game).grid.labels, { ...looksOf(game), knowsPremise });

/** Tell more of the hint on show. After its last step, make its move and go on to the next hint. */
export async function nextHint() {
  input.letGo();
  const { shown } = store;
  if (shown.tag === "hint" && shown.at < shown.steps.length - 1) return stepBy(1);
  followHint();
  const hint = await ask("hints.explain", "Looking for a hint…");
  const game = hint && count("hint", { what: hint.technique, cell: hint.look[0] });
  if (!game) return;
  if (!input.isDrawing && hint.look[0]) input.pointTo(hint.look[0]);
  const told = { hint, knowsPremise: game.knowsPremise };
  store.show({ tag: "hint", ...told, steps: stepsOf(game, told), at: 0 });
}

/** @param {1 | -1} steps */
export function stepBy(steps) {
  const { game, shown } = store;
  const step = shown.tag === "hint" && shown.steps[shown.at + steps];
  if (!game || !step) return;
  if (step.part === "premise") store.save({ ...game, knowsPremise: true });
  store.show({ ...shown, at: shown.at + steps, aside: undefined });
}

export function followHint() {
  input.letGo();
  const { game, shown } = store;
  if (!game || shown.tag !== "hint") return;
  const before = playOf(game);
  const after = followEdges(before, shown.hint);
  const news = changes(before.grid, before.drawing, after.drawing);
  if (news.joined.length) sounds.join();
  editPlay(after, newsOf(news));
}

export async function fillObvious() {
  const { edges, premise } = (await ask("hints.obvious", "Looking for what is obvious…")) ?? {};
  if (edges === undefined || !stillWanted()) return;
  if (edges?.length === 0) return say({ text: "Nothing more is obvious. Hint shows the next idea." });
  const game = count("obvious", { what: "obvious", cell: edges?.[0][0] });
  if (!game) return;
  if (!edges) return say({ text: "Something must be taken back first. Hint shows what.", tone: "bad" });
  if (premise) store.save({ ...game, knowsPremise: true });
  editPlay(followEdges(playOf(game), { kind: "edge", edges }), "");
  say({ text: sentences("That is all that is obvious.", !game.knowsPremise && premise) });
}

export async function checkWork() {
  const reply = await ask("hints.check", "Checking…");
  if (!reply) return;
  if (reply.answer !== "undecided") count("check", { what: "check" });
  say(VERDICTS[reply.answer]);
}

/** @param {number} [pair] By default the one with the least left to draw. */
export async function revealPath(pair) {
  const reply = await ask("hints.reveal", "Looking for a path…", { pair });
  const game =
    reply && stillWanted() && count(`reveal ${reply.pair}`, { what: "reveal", cell: reply.path[0] });
  if (!game) return;
  editPlay(withRevealed(playOf(game), reply), "");
  say(worded(reply.say, playOf(game).grid.labels, looksOf(game)));
}

export function stopAsking() {
  store.request.cancel();
  store.show({ tag: "moved", news: "Stopped." });
}

/** A reply is about the drawing as it was before any stroke that is now in hand. */
function stillWanted() {
  input.letGo();
  return store.shown.tag === "asking";
}

/** A finished board has its own message. @param {Message} message */
function say(message) {
  if (openPlay()) store.show({ tag: "said", message });
}

/** @param {string} question @param {Omit<Help, "about">} help */
function count(question, help) {
  if (store.game) store.save(withHintCounted(store.game, question, help));
  return store.game;
}

/** @template {"hints.explain" | "hints.obvious" | "hints.check" | "hints.reveal"} Name @param {Name} op @param {string} doing */
async function ask(op, doing, more = {}) {
  input.letGo();
  const [game, play] = [store.game, openPlay()];
  if (!game || !play || store.request.job) return null;
  const { puzzle, rules } = play.grid;
  store.set({ shown: { tag: "asking", doing }, isAttended: true });
  const reply = await store.request.ask(
    op,
    { puzzle, rules, drawn: play.drawing, marks: play.marks, solution: knownSolution(game), known, ...more },
    { onError: ({ message }) => say({ text: `No hint. ${message}`, tone: "bad" }) },
  );
  if (reply) known = reply.known;
  return reply;
}
