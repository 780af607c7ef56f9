/** Everything on the page, drawn from the store. */

import { Status } from "../../common/status.js";
import { whenChanged } from "../../common/store.js";
import { HEX_KEYS } from "../../numberlink/input/wording.js";
import { standingOf, uncoveredCells } from "../../numberlink/model/drawing.js";
import { playOf } from "../../numberlink/model/game.js";
import { isTimeUp } from "../../numberlink/model/time-trial.js";
import { choices } from "../../numberlink/records.js";
import { byId, enable, write } from "../../shell/dom.js";
import { currentMessage } from "./message.js";
import { drawPack } from "./pack.js";
import { drawPanel } from "./panel.js";
import { drawPencil } from "./pencil.js";
import { input, openPlay } from "./playing.js";
import { hasLetters } from "./settings.js";
import { store } from "./store.js";

/** @import {Game} from "../../numberlink/model/game.js" */

const status = new Status(byId("status"), { refocus: () => input.focus() });

export function draw() {
  const { game, shown } = store;
  const { lettered } = choices.read();
  // Whatever was selected belonged to the game before.
  forgetGesture(shown.tag === "opened" && shown);
  drawBoard(game, shown.tag === "hint" ? shown.steps[shown.at] : undefined, lettered, input.gesture);
  // A new board, and a finished one, are seen whole.
  zoomOut(game?.begun, game?.puzzle, !openPlay());
  followHint(shown.tag === "hint" ? shown.steps[shown.at] : undefined);
  status.draw(currentMessage());
  // The status line held the focus while this board was being made.
  takeFocus(!!game);
  // A stroke changes nothing else until it ends.
  if (input.isDrawing) return;
  const play = game && playOf(game);
  byId("stage").classList.toggle("celebrating", shown.tag === "moved" && !!game && !openPlay());
  byId("stage").classList.toggle("is-making", shown.tag === "making");
  input.view.element.classList.toggle("is-plain", !!game && !hasLetters(game));
  const isOver = game && isTimeUp(game);
  if (isOver) for (const id of ["undo", "redo"]) enable(id, false);
  enable("clear", !isOver && (play?.drawing.length || play?.marks.length));
  enable("hint", openPlay() && !game?.run);
  enable("share", game);
  drawPencil();
  drawPanel();
  drawPack();
}

const forgetGesture = whenChanged((/** @type {unknown} */ opening) => opening && input.drop());
/** @type {(...inputs: unknown[]) => void} */
const zoomOut = whenChanged(() => input.view.zoom.factor > 1 && input.view.zoom.set(1));
/** @type {(step: import("../../numberlink/model/hint.js").HintStep | undefined) => void} */
const followHint = whenChanged((step) => {
  if (!step || input.isDrawing) return;
  input.view.follow([
    ...step.marks.flatMap(({ cells }) => cells),
    ...step.edgeMarks.flatMap(({ edges }) => edges.flat()),
  ]);
});
const takeFocus = whenChanged(
  (/** @type {boolean} */ hasGame) => hasGame && status.hasFocus && input.focus(),
);

/** @type {(game: Game | null, hint: import("../../numberlink/model/hint.js").HintStep | undefined, lettered: boolean, gesture: unknown) => void} */
const drawBoard = whenChanged((game, hint, lettered, _gesture) => {
  const stage = byId("stage");
  stage.dataset.state = game ? (openPlay() ? "playing" : "solved") : "waiting";
  byId("board").inert = !game;
  byId("board").setAttribute("aria-hidden", `${!game}`);
  if (!game) return ["pairs", "cells"].map((id) => write(id, "–"));
  const play = input.shown(playOf(game));
  const { grid, drawing } = play;
  const { joined, unjoined, covered, total, touching } = standingOf(grid, drawing);
  // Newcomers take a board with every pair joined for a broken one, so the cells that are left speak up.
  const uncovered = grid.rules.fill && unjoined.length === 0 ? uncoveredCells(grid, drawing) : [];
  // Once the board is solved, nothing on it is on trial.
  input.draw(playOf(game).standing.solved ? { ...play, checkpoint: null } : play, {
    lettered,
    colours: store.source.colours ?? game.colours,
    marks: [
      { kind: "problem", cells: touching },
      { kind: "uncovered", cells: uncovered },
      ...(hint?.marks ?? []),
    ],
    edgeMarks: hint?.edgeMarks ?? [],
  });
  stage.style.setProperty("--tallness", `${Math.max(1, grid.extent[1] / grid.extent[0])}`);
  write("hex-keys", grid.puzzle.grid === "hex" ? HEX_KEYS : "");
  write("pairs", `${joined}/${grid.labels.length}`);
  write("cells", `${covered}/${total}`);
});
