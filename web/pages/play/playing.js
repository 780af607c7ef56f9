/** Playing the game that is on show: strokes, edits and finishing. */

import { tellOfSolve } from "../../common/game-page.js";
import { DrawingInput } from "../../numberlink/input/drawing-input.js";
import { changes, newsOf, pencilNews } from "../../numberlink/input/wording.js";
import { edgesBut } from "../../numberlink/model/edges.js";
import { playOf, withPlay } from "../../numberlink/model/game.js";
import { edgesOf } from "../../numberlink/model/geometry.js";
import { isPerfect, withStroke } from "../../numberlink/model/strokes.js";
import { isTimeUp } from "../../numberlink/model/time-trial.js";
import { sounds } from "../../numberlink/view/sounds.js";
import { byId } from "../../shell/dom.js";
import { sentences } from "../../shell/words.js";
import { celebrate } from "./celebration.js";
import { recordResult } from "./results.js";
import { remark, store } from "./store.js";

/** @import {Play} from "../../numberlink/model/drawing.js" */
/** @import {Game} from "../../numberlink/model/game.js" */

/** Null unless there is something left to draw. */
export function openPlay() {
  const { game } = store;
  return game && !playOf(game).standing.solved && !isTimeUp(game) ? playOf(game) : null;
}

export const input = new DrawingInput(byId("board"), { play: openPlay, onMove, onDone, say: remark });

/** Any change but a stroke. @param {(game: Game) => Game} change @param {string} news */
export function edit(change, news) {
  input.letGo();
  const { game } = store;
  const next = game && !isTimeUp(game) && change(game);
  if (!next || next === game) return;
  input.drop();
  const [was, is] = [game, next].map((one) => playOf(one).drawing.flatMap(edgesOf));
  const drawn = edgesBut(is, was);
  input.view.follow((drawn.length ? drawn : edgesBut(was, is)).flat());
  play(next, news);
}

/** Ends a time trial whose time has run out. @returns {boolean} Whether it did. */
export function callTime() {
  const { game, time } = store;
  if (!game?.run || game.finished || time < game.run.limit) return false;
  input.drop();
  store.play({ ...game, finished: true }, { tag: "moved" });
  sounds.solved();
  if (game.run.solved > game.run.toBeat) celebrate("trophy");
  return true;
}

/** @param {Partial<Play>} changes @param {string} news */
export const editPlay = (changes, news) => edit((game) => withPlay(game, changes), news);

/** @param {Play} before @param {Play} after @param {import("../../numberlink/input/gesture.js").Gesture} gesture */
function onMove(before, after, { stroke, track, moved, refused }) {
  store.set({ isAttended: true });
  const held = stroke && after.grid.labelOf(stroke.path);
  if (!stroke || refused || !(held || moved)) return;
  const { joined, cut } = changes(after.grid, before.drawing, after.drawing, held);
  if (cut.length) sounds.cut();
  else if (joined.length) sounds.join();
  else sounds.step(stroke.path.length);
  if (cut.length && !track) remark(newsOf({ joined: [], cut }));
}

/** @param {Play} after @param {{held?: string, isTap?: boolean, news?: string}} how */
function onDone(after, { held, isTap, news }) {
  const { game, shown } = store;
  if (!game) return;
  const [before, next] = [playOf(game), withPlay(game, after)];
  const drawn = newsOf(changes(after.grid, before.drawing, after.drawing, held));
  if (next !== game)
    play(
      withStroke(game, next, { held, isTap }),
      sentences(drawn, news) || (held ? "" : pencilNews(before, after)),
    );
  else if (input.selected) remark(`${held || "Cell"} selected. Tap the next cell, or drag.`);
  else if (shown.tag === "hint" || shown.tag === "asking") remark(news ?? "");
  else store.show({ tag: "moved", news });
}

/** @param {Game} game @param {string} news */
function play(game, news) {
  if (callTime()) return;
  const isSolved = playOf(game).standing.solved;
  store.play({ ...game, finished: game.finished || isSolved }, { tag: "moved", news });
  if (isSolved) sounds.solved();
  if (!isSolved || game.finished || !store.game) return;
  tellOfSolve(store);
  const following = store.source.runOn?.(store.game, store.saves.boardsMet(store.slot));
  if (following) return store.begin(following, { note: `Solved! That makes ${following.run?.solved}.` });
  const outcome = recordResult(store.game);
  store.show({ tag: "moved", ...outcome });
  celebrate(outcome.isPackDone ? undefined : isPerfect(game) ? "crown" : game.hints ? "check" : "star");
}
