/** Everything that can be done to a board, on either page. Commands change the state, and never touch the page. */

import { Activity } from "./activity.js";
import { Answers } from "./answers.js";
import { Edits } from "./editing.js";
import { askFollowUps } from "./follow-ups.js";
import { Hints } from "./hints.js";
import { Reader } from "./reading.js";
import { Repairs } from "./repairing.js";
import { Sketcher } from "./sketching.js";

/** @typedef {ReturnType<typeof editorOf>} Editor */

/** @param {import("../state.js").EditorState} state @param {import("../../../worker/client.js").EngineClient} engine */
export function editorOf(state, engine) {
  const [search, work] = [new Activity(state, engine, "search"), new Activity(state, engine, "work")];
  const answers = new Answers(state, search);
  const hints = new Hints(state, work, answers);
  const sketcher = new Sketcher(state);
  askFollowUps(state, engine, answers);
  return {
    ...{ state, search, work, answers, hints, sketcher },
    edits: new Edits(state, hints, sketcher),
    reader: new Reader(state, engine, work),
    repairs: new Repairs(state, work),
  };
}
