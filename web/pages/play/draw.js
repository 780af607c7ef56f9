/** Everything on the page, drawn from the store. */

import { Status } from "../../common/status.js";
import { whenChanged } from "../../common/store.js";
import { standingOf, uncoveredCells } from "../../numberlink/model/drawing.js";
import { playOf } from "../../numberlink/model/game.js";
import { choices } from "../../numberlink/records.js";
import { byId, enable, write } from "../../shell/dom.js";
import { currentMessage } from "./message.js";
import { drawPanel } from "./panel.js";
import { drawPencil } from "./pencil.js";
import { input, openPlay } from "./playing.js";
import { store } from "./store.js";

/** @import {Game} from "../../numberlink/model/game.js" */

/** Only a shared puzzle has more cells a side than this. */
const VAST_SIDE = 15;

const status = new Status(byId("status"), { refocus: () => input.focus() });

export function draw() {
  const { game, shown } = store;
  const { lettered } = choices.read();
  // Whatever was selected belonged to the game before.
  forgetGesture(shown.tag === "opened" && shown);
  drawBoard(game, shown.tag === "hint" ? shown.steps[shown.at] : undefined, lettered, input.gesture);
  status.draw(currentMessage());
  // The status line held the focus while this board was being made.
  takeFocus(!!game);
  // A stroke changes nothing else until it ends.
  if (input.isDrawing) return;
  const play = game && playOf(game);
  byId("stage").classList.toggle("celebrating", shown.tag === "moved" && !!play?.standing.solved);
  enable("clear", play?.drawing.length || play?.marks.length);
  enable("hint", openPlay());
  enable("share", game);
  byId("lettered", HTMLInputElement).checked = lettered;
  drawPencil();
  drawPanel();
}

const forgetGesture = whenChanged((/** @type {unknown} */ opening) => opening && input.drop());
const takeFocus = whenChanged(
  (/** @type {boolean} */ hasGame) => hasGame && status.hasFocus && input.focus(),
);

/** @type {(game: Game | null, hint: import("../../numberlink/model/hint.js").HintStep | undefined, lettered: boolean, gesture: unknown) => void} */
const drawBoard = whenChanged((game, hint, lettered, _gesture) => {
  const stage = byId("stage");
  stage.dataset.state = game ? (playOf(game).standing.solved ? "solved" : "playing") : "waiting";
  byId("board").inert = !game;
  byId("board").setAttribute("aria-hidden", `${!game}`);
  if (!game) return ["pairs", "cells"].map((id) => write(id, "–"));
  const play = input.shown(playOf(game));
  const { grid, drawing } = play;
  const { joined, unjoined, covered, total, touching } = standingOf(grid, drawing);
  // Newcomers take a board with every pair joined for a broken one, so the cells that are left speak up.
  const uncovered = grid.rules.fill && unjoined.length === 0 ? uncoveredCells(grid, drawing) : [];
  input.draw(play, {
    lettered,
    marks: [
      { kind: "problem", cells: touching },
      { kind: "uncovered", cells: uncovered },
      ...(hint?.marks ?? []),
    ],
    edgeMarks: hint?.edgeMarks ?? [],
  });
  stage.classList.toggle("vast", Math.max(grid.puzzle.width, grid.puzzle.height) > VAST_SIDE);
  write("pairs", `${joined}/${grid.labels.length}`);
  write("cells", `${covered}/${total}`);
});
