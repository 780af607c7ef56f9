/** The solver or the workshop without a browser: a test answers for the engine, and reads what would be drawn. */
import assert from "node:assert/strict";
import { setImmediate as settle } from "node:timers/promises";
import { editorOf } from "../../../../web/numberlink/editor/commands/editor.js";
import { Desk } from "../../../../web/numberlink/editor/desk.js";
import { NOTHING_KNOWN } from "../../../../web/numberlink/editor/findings.js";
import { actionsFor } from "../../../../web/numberlink/editor/offers.js";
import { sceneFor } from "../../../../web/numberlink/editor/scenes.js";
import { messageFor } from "../../../../web/numberlink/editor/wording.js";
import { EngineError } from "../../../../web/worker/client.js";

export const cells = (written) => written.split(" ").map((cell) => [...cell].map(Number));
export const paths = (...written) => written.map(cells);
export const verdict = (name, ...solutions) => ({
  ...NOTHING_KNOWN,
  verdict: name,
  clean: "none",
  solutions,
});

/** Opening one again is a reload. */
export function openPage(name) {
  const [jobs, listeners, cornersAsked] = [[], [], []];
  const engine = {
    state: { status: "ready" },
    subscribe: (listener) => listeners.push(listener),
    request(op, params, options) {
      const job = { op, params, ...options, pause() {}, resume() {}, cancel: () => job.end("resolve", null) };
      job.result = new Promise((resolve, reject) => {
        job.end = (how, value) => {
          job.isOver = true;
          ({ resolve, reject })[how](value);
        };
      });
      jobs.push(job);
      return job;
    },
  };
  const editor = editorOf(new Desk(name).state, engine);
  const actions = () => actionsFor(editor, { askForCorners: (_, start) => cornersAsked.push(start) });
  async function asked(op) {
    await settle();
    const job = jobs.findLast((one) => one.op === op && !one.isOver);
    assert.ok(job, `nothing is asking ${op}`);
    return job;
  }
  async function end(op, how, value) {
    const job = await asked(op);
    job.end(how, value);
    await settle();
    return job.params;
  }
  return {
    ...editor,
    asked,
    cornersAsked,
    reply: (op, result) => end(op, "resolve", result),
    refuse: (op, message) => end(op, "reject", new EngineError(message, "refused")),
    setEngine(status) {
      engine.state = { status };
      for (const listener of listeners) listener();
    },
    said: () => `${messageFor(editor.state).text} ${messageFor(editor.state).detail ?? ""}`.trim(),
    buttons: () => actions().map(({ label }) => label),
    press: (label) =>
      (actions().find((action) => action.label === label) ?? assert.fail(`no ${label} is offered`)).run(),
    lines: () => sceneFor(editor.state).lines.map((line) => line.cells),
  };
}
