/** Playing the game that is on show: strokes, edits and finishing. */

import { tellOfSolve } from "../../common/game-page.js";
import { DrawingInput } from "../../numberlink/input/drawing-input.js";
import { changes, newsOf, pencilNews } from "../../numberlink/input/wording.js";
import { playOf, withPlay } from "../../numberlink/model/game.js";
import { sounds } from "../../numberlink/view/sounds.js";
import { byId } from "../../shell/dom.js";
import { sentences } from "../../shell/words.js";
import { celebrate } from "./celebration.js";
import { recordResult } from "./results.js";
import { remark, store } from "./store.js";

/** @import {Play} from "../../numberlink/model/drawing.js" */
/** @import {Game} from "../../numberlink/model/game.js" */

/** Null unless there is something left to draw. */
export const openPlay = () => (store.game && !playOf(store.game).standing.solved ? playOf(store.game) : null);

export const input = new DrawingInput(byId("board"), { play: openPlay, onMove, onDone, say: remark });

/** Any change but a stroke. @param {(game: Game) => Game} change @param {string} news */
export function edit(change, news) {
  input.letGo();
  const next = store.game && change(store.game);
  if (!next || next === store.game) return;
  input.drop();
  play(next, news);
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

/** @param {Play} after @param {{held?: string, news?: string}} how */
function onDone(after, { held, news }) {
  const { game, shown } = store;
  if (!game) return;
  const [before, next] = [playOf(game), withPlay(game, after)];
  const drawn = newsOf(changes(after.grid, before.drawing, after.drawing, held));
  if (next !== game) play(next, sentences(drawn, news) || (held ? "" : pencilNews(before, after)));
  else if (input.selected) remark(`${held || "Cell"} selected. Tap the next cell, or drag.`);
  else if (shown.tag === "hint" || shown.tag === "asking") remark(news ?? "");
  else store.show({ tag: "moved", news });
}

/** @param {Game} game @param {string} news */
function play(game, news) {
  const isSolved = playOf(game).standing.solved;
  store.play({ ...game, finished: game.finished || isSolved }, { tag: "moved", news });
  if (isSolved) sounds.solved();
  if (!isSolved || game.finished || !store.game) return;
  store.show({ tag: "moved", isBest: recordResult(store.game) });
  tellOfSolve(store);
  celebrate(game.hints === 0);
}
