/** A puzzle from elsewhere may have no answer. The engine looks while it is played, and grades one that has just one. */

import { LatestRequest } from "../../common/latest-request.js";
import { whenChanged } from "../../common/store.js";
import { isEmbedded } from "../../environment.js";
import { playOf } from "../../numberlink/model/game.js";
import { toText } from "../../numberlink/model/link-text.js";
import { linkSource } from "../../numberlink/sources/links.js";
import { engine } from "../../worker/engine.js";
import { editPlay } from "./playing.js";
import { store } from "./store.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Game} from "../../numberlink/model/game.js" */
/** @import {Rules} from "../../numberlink/model/puzzle.js" */

/** Grading a larger puzzle can take seconds of battery, for the sake of an ornament. */
const LARGEST_GRADED = 15 * 15;
const PATIENCE_MS = 60_000;

const request = new LatestRequest(engine);
/** For each puzzle that is proved to have no answer, the rules under which it has one. @type {Map<string, Rules[]>} */
const impossible = new Map();

export function vetSharedPuzzles() {
  const vet = whenChanged(look);
  // An embed starts no engine for this.
  const isWanted = () => store.source.id === "shared" && (!isEmbedded || engine.state.status === "ready");
  store.subscribe(() => vet(isWanted() && !store.game?.finished ? store.game?.puzzle : undefined));
}

/** @param {string | undefined} text */
async function look(text) {
  request.cancel();
  if (!text || !store.game || store.game.rating) return;
  const { puzzle, rules, all } = playOf(store.game).grid;
  const isGraded = all.length <= LARGEST_GRADED && !isEmbedded;
  /** @param {import("../../numberlink/editor/findings.js").Answer} known */
  function onProgress({ verdict, solutions, solvable_with }) {
    if (verdict === "none" && text) impossible.set(text, solvable_with);
    if (verdict === "multiple" || (solutions.length > 0 && !isGraded)) request.cancel();
    store.changed();
  }
  const asked = request.ask("solver.solve", { puzzle, rules }, { background: true, onProgress });
  const { job } = request;
  setTimeout(() => request.job === job && engine.state.status === "ready" && request.cancel(), PATIENCE_MS);
  const answer = await asked;
  if (answer) onProgress(answer);
  if (answer?.verdict !== "unique" || !isGraded) return;
  const graded = await request.ask("boards.grade", { puzzle, rules }, { background: true });
  if (graded && store.game)
    store.set({ game: { ...store.game, band: graded.difficulty, rating: graded.rating ?? undefined } });
}

/** Nothing unless the game is known to be impossible. @param {Game} game @returns {Message | undefined} */
export function impossibleMessage(game) {
  const kinder = impossible.get(game.puzzle);
  if (!kinder) return undefined;
  const { grid, drawing, marks } = playOf(game);
  const [rules] = kinder;
  if (!rules) return { text: "This puzzle cannot be finished: it has no solution.", tone: "warning" };
  const changes = [
    ...(rules.fill === grid.rules.fill ? [] : [["cells may stay empty", "empty cells"]]),
    ...(rules.touch === grid.rules.touch ? [] : [["a path may run beside itself", "touching"]]),
  ];
  const [clauses, names] = [0, 1].map((part) => changes.map((change) => change[part]).join(" and "));
  function run() {
    store.open(linkSource(toText(grid.puzzle, rules), store.source.colours));
    if (store.game?.moves.length === 0) editPlay({ drawing, marks }, `Now ${clauses}.`);
  }
  return {
    text: `This puzzle cannot be finished under its rules. It can if ${clauses}.`,
    tone: "warning",
    actions: [{ label: `Allow ${names}`, primary: true, run }],
  };
}
