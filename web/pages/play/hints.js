/** Help with the game on show: a hint in its steps, Check my work and Reveal a path. Each counts as a hint. */

import { changes, newsOf } from "../../numberlink/input/wording.js";
import { knownSolution, playOf, withHintCounted } from "../../numberlink/model/game.js";
import { fillLabels, followEdges, hintSteps, withRevealed } from "../../numberlink/model/hint.js";
import { sounds } from "../../numberlink/view/sounds.js";
import { editPlay, input, openPlay } from "./playing.js";
import { store } from "./store.js";

/** @import {Message} from "../../common/status.js" */

/** @type {Record<string, Message>} */
const VERDICTS = {
  yes: { text: "So far, so good: this can still be finished.", tone: "good" },
  no: { text: "This cannot be finished as it stands.", tone: "bad" },
  undecided: { text: "Ten seconds were not enough to tell whether this can be finished.", tone: "warning" },
};

/** What the engine has proved about the puzzle so far, which saves it doing so again. @type {unknown} */
let known;

/** Tell more of the hint on show. After its last step, make its move and go on to the next hint. */
export async function nextHint() {
  input.letGo();
  const { shown } = store;
  if (shown.tag === "hint" && shown.at < shown.steps.length - 1)
    return store.show({ ...shown, at: shown.at + 1, aside: undefined });
  followHint();
  const hint = await ask("hints.explain", "Looking for a hint…");
  if (!hint || !store.game) return;
  if (!input.isDrawing && hint.look[0]) input.pointTo(hint.look[0]);
  store.show({ tag: "hint", hint, steps: hintSteps(hint, playOf(store.game).grid.labels), at: 0 });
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

export async function checkWork() {
  const reply = await ask("hints.check", "Checking…");
  if (reply) store.show({ tag: "said", message: VERDICTS[reply.answer] });
}

/** @param {number} [pair] By default the one with the least left to draw. */
export async function revealPath(pair) {
  const reply = await ask("hints.reveal", "Looking for a path…", { pair });
  if (!reply) return;
  // The reply is about the drawing as it was before any stroke that is now in hand.
  input.letGo();
  const play = store.shown.tag === "asking" && openPlay();
  if (!play) return;
  store.show({ tag: "moved" });
  editPlay(withRevealed(play, reply), fillLabels(reply.say, play.grid.labels));
}

export function stopAsking() {
  store.request.cancel();
  store.show({ tag: "moved", news: "Stopped." });
}

/** @template {"hints.explain" | "hints.check" | "hints.reveal"} Name @param {Name} op @param {string} doing */
async function ask(op, doing, more = {}) {
  input.letGo();
  const [game, play] = [store.game, openPlay()];
  if (!game || !play || store.request.job) return null;
  const { puzzle, rules } = play.grid;
  store.set({ shown: { tag: "asking", doing }, isAttended: true });
  const reply = await store.request.ask(
    op,
    { puzzle, rules, drawn: play.drawing, marks: play.marks, solution: knownSolution(game), known, ...more },
    {
      onError: ({ message }) =>
        store.show({ tag: "said", message: { text: `No hint. ${message}`, tone: "bad" } }),
    },
  );
  if (!reply || !store.game) return null;
  known = reply.known;
  if (Reflect.get(reply, "answer") !== "undecided") store.save(withHintCounted(store.game, op));
  return reply;
}
