import assert from "node:assert/strict";
import { test } from "node:test";
import { EngineClient } from "../../../web/worker/client.js";
import { createScheduler } from "../../../web/worker/thread/scheduler.js";

/** The real client and scheduler, around a Python that counts to `params.to`, one number a slice. */
function rig(t) {
  t.mock.timers.enable({ apis: ["setInterval"] });
  t.mock.method(console, "warn", () => {});
  const workers = [];
  const log = [];

  function begin(request) {
    const { op, params } = JSON.parse(request);
    let count = 0;
    const step = () => {
      log.push(`${op}${++count}`);
      if (op === "bad") return { type: "error", message: "No such board." };
      return count < params.to ? { type: "working", progress: count } : { type: "result", result: op };
    };
    return { step: () => JSON.stringify(step()), drop() {} };
  }

  const engine = new EngineClient((report) => {
    const scheduler = createScheduler(begin, report);
    const worker = {
      report,
      stopped: false,
      run(slices = 100) {
        for (let left = slices; left > 0 && scheduler.runSlice(); ) left--;
      },
    };
    workers.push(worker);
    return { send: scheduler.obey, stop: () => Object.assign(worker, { stopped: true }) };
  });
  const ready = () => {
    engine.start();
    workers.at(-1).report({ type: "ready" });
    return workers.at(-1);
  };
  const crash = () => workers.at(-1).report({ type: "crashed", message: "gone" });
  return { engine, workers, log, ready, crash };
}

test("the first request starts the worker, and hears its progress and result", async (t) => {
  const { engine, workers, ready } = rig(t);
  assert.equal(workers.length, 0);
  const seen = [];
  const job = engine.request("a", { to: 3 }, { onProgress: (count) => seen.push(count) });
  assert.deepEqual([workers.length, engine.state], [1, { status: "loading", fraction: 0, awaited: true }]);
  ready().run();
  assert.deepEqual([await job.result, seen, engine.state.awaited], ["a", [1, 2], false]);
});

test("foreground jobs take turns, and background jobs wait for them", (t) => {
  const { engine, log, ready } = rig(t);
  const worker = ready();
  engine.request("x", { to: 2 }, { background: true });
  engine.request("y", { to: 2 }, { background: true });
  const wanted = engine.request("z", { to: 1 }, { background: true });
  worker.run(1);
  engine.request("a", { to: 2 });
  engine.request("b", { to: 2 });
  worker.run(4);
  wanted.promote(() => {});
  worker.run();
  assert.equal(log.join(" "), "x1 a1 b1 a2 b2 z1 x2 y1 y2");
});

test("a paused job goes on from where it was, and a cancelled one gives null", async (t) => {
  const { engine, log, ready } = rig(t);
  const worker = ready();
  const [kept, dropped] = [engine.request("a", { to: 2 }), engine.request("b", { to: 9 })];
  worker.run(2);
  kept.pause();
  dropped.cancel();
  worker.run();
  t.mock.timers.tick(600_000);
  assert.deepEqual([log.join(" "), worker.stopped], ["a1 b1", false]);
  kept.resume();
  worker.run();
  assert.deepEqual([await kept.result, await dropped.result, log.at(-1)], ["a", null, "a2"]);
});

test("Python's refusal reaches the caller", async (t) => {
  const { engine, ready } = rig(t);
  const job = engine.request("bad");
  ready().run();
  await assert.rejects(job.result, { name: "EngineError", kind: "refused", message: "No such board." });
});

for (const death of ["crash", "silence"]) {
  test(`after a ${death} in mid-request, a new worker gives the answer`, async (t) => {
    const { engine, ready, crash } = rig(t);
    const job = engine.request("a", { to: 3 });
    const first = ready();
    first.run(1);
    if (death === "crash") crash();
    else t.mock.timers.tick(30_000);
    assert.deepEqual([first.stopped, engine.state.status], [true, "loading"]);
    first.report({ type: "reply", id: 1, reply: '{"type": "result", "result": "from the dead"}' });
    ready().run();
    assert.equal(await job.result, "a");
  });
}

test("a request that kills two workers is given up, and the engine lives on", async (t) => {
  const { engine, ready, crash } = rig(t);
  const fatal = engine.request("a", { to: 3 });
  for (const _ of [1, 2]) {
    ready();
    crash();
  }
  await assert.rejects(fatal.result, { kind: "unavailable" });
  const next = engine.request("b", { to: 1 });
  ready().run();
  assert.equal(await next.result, "b");
});

test("a slow download is not a failure, but a stalled one is", async (t) => {
  const { engine, workers } = rig(t);
  const job = engine.request("a");
  for (const fraction of [0.1, 0.2, 0.3]) {
    t.mock.timers.tick(20_000);
    workers[0].report({ type: "loading", fraction });
  }
  assert.equal(engine.state.status, "loading");
  t.mock.timers.tick(30_000);
  assert.equal(engine.state.status, "failed");
  await assert.rejects(job.result, { kind: "unavailable" });
});

test("Python may take two minutes to start once all of it has arrived", (t) => {
  const { engine, workers } = rig(t);
  engine.start();
  workers[0].report({ type: "loading", fraction: 1 });
  t.mock.timers.tick(119_000);
  assert.equal(engine.state.status, "loading");
  t.mock.timers.tick(1000);
  assert.equal(engine.state.status, "failed");
});

test("after a failed start, background jobs wait and a foreground one retries", async (t) => {
  const { engine, workers, ready, crash } = rig(t);
  const early = engine.request("x", { to: 1 }, { background: true });
  crash();
  const late = engine.request("y", { to: 1 }, { background: true });
  assert.deepEqual([engine.state.status, workers.length], ["failed", 1]);
  engine.request("a", { to: 1 });
  assert.deepEqual([engine.state.status, workers.length], ["loading", 2]);
  ready().run();
  assert.deepEqual([await early.result, await late.result], ["x", "y"]);
});
