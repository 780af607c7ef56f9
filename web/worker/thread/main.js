/** @import { Kept, Library, Locked, Order, Report, Wants } from "./protocol.js" */
import { bootPython } from "./boot.js";
import { holdLock } from "./locks.js";
import { createScheduler } from "./scheduler.js";

/** @param {Report | Kept | Locked | Wants} report */
const send = (report) => postMessage(report);

/** @param {unknown} error */
const crash = (error) => send({ type: "crashed", message: String(error) });

/** @param {MessageEvent<Order>} event */
self.onmessage = ({ data }) => {
  if (data.type === "boot") start(data).catch(crash);
};

/** @param {Extract<Order, {type: "boot"}>} order */
async function start({ files, lifeLock }) {
  /** @type {(() => void) | undefined} */
  let unlock;
  /** @param {boolean} isWanted */
  function lock(isWanted) {
    if (!isWanted) unlock?.();
    unlock = isWanted
      ? (unlock ?? holdLock(lifeLock, "exclusive", () => send({ type: "locked" })))
      : undefined;
  }

  const { pyodide, keepFiles } = await bootPython(files, (fraction) => send({ type: "loading", fraction }));
  // `pyimport` would first ask the package for the name, and so load the public API, which is left out here.
  const { run, libraries } = pyodide.runPython("import pathpairs.worker.libraries; pathpairs.worker");
  libraries.fetch_with((/** @type {string} */ module) => send({ type: "wants", module }));
  /** @param {Library} library */
  function receive({ module, archive }) {
    if (archive) pyodide.FS.writeFile("/library.zip", new Uint8Array(archive));
    libraries.receive(module, archive && "/library.zip");
  }
  const scheduler = createScheduler((request) => begin(run(request)), send);

  // A message to ourselves lets orders in between slices, without the delay of a timer.
  const turns = new MessageChannel();
  let running = false;
  turns.port1.onmessage = () => {
    running = scheduler.runSlice();
    if (running) turns.port2.postMessage(null);
  };
  self.onmessage = ({ data }) => {
    if (data.type === "library") return receive(data);
    if (data.type === "lock" || data.type === "unlock") return lock(data.type === "lock");
    scheduler.obey(data);
    if (!running) turns.port2.postMessage(null);
    running = true;
  };
  lock(true);
  send({ type: "ready" });
  await keepFiles();
  send({ type: "kept" });
}

/** @param {import("pyodide/ffi").PyGenerator} replies */
function begin(replies) {
  return {
    step() {
      try {
        return replies.next().value;
      } catch (error) {
        // A Python exception spoils one job. Anything else has broken the interpreter.
        if (!(error instanceof Error) || error.name !== "PythonError") throw error;
        console.error(error.message);
        return JSON.stringify({ type: "error", message: "The engine ran into a fault of its own." });
      }
    },
    drop: () => replies.destroy(),
  };
}
