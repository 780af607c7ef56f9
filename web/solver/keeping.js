/** Keep the desk in storage. */

import { saved, savedDesk } from "./records.js";
import { Desk } from "./state/desk.js";
import { freshPosition, questionOf } from "./state/position.js";

/** @import {Setup} from "./records.js" */

/** A desk as it was left, which saves itself from now on. */
export function keptDesk() {
  const stored = savedDesk.read();
  const desk = new Desk(
    stored.position,
    stored.past.map(({ board, rules }) => freshPosition(board, rules)),
  );
  let written = desk.position;
  /** @type {Setup[]} The board of another tab, which this one has written over. It stays one undo away. */
  let displaced = [];
  desk.on("change", () => {
    if (desk.position === written) return;
    savedDesk.update(({ position }) => {
      if (position.board.ends.length > 0 && questionOf(position) !== questionOf(written))
        displaced = [position];
      return saved(desk.position, [...desk.past, ...displaced]);
    });
    written = desk.position;
  });
  return desk;
}
