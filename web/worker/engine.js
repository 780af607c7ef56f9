/** The page's one engine: the only module that talks to the worker. */

/** @import { EngineFiles, Report } from "./thread/protocol.js" */
import builtFiles from "@built/engine";
import { isEmbedded, isSingleFile } from "../environment.js";
import { EngineClient } from "./client.js";
import { cacheToFill, installOffline, isKeptOffline } from "./offline.js";
import { unpack, unpackEngine } from "./packed.js";
import { gunzip } from "./thread/gunzip.js";
import { holdLock } from "./thread/locks.js";

const LONGEST_DOWNLOAD_MS = 60_000;

export const engine = new EngineClient(connect);

/** Whether the host now has an engine that this page cannot talk to. */
export let isOutdated = false;
let hasConnected = false;

// Nothing of the engine is fetched until the page has had its chance to draw.
const pageSettled = new Promise((resolve) => {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(resolve, { timeout: 300 });
  else setTimeout(resolve, 50);
});

/**
 * @param {(report: Report) => void} onReport
 * @returns {import("./client.js").Connection}
 */
function connect(onReport) {
  /** @type {Worker | undefined} */
  let worker;
  const stopping = new AbortController();
  const { signal } = stopping;
  let stopWatching = () => {};
  const lifeLock = `pathpairs:worker:${Math.random()}`;
  /** @param {unknown} cause */
  const crash = (cause) => onReport({ type: "crashed", message: String(cause) });

  // An embed may wait days for its first request. Any other page starts its first worker as it loads.
  const mayBeOutdated = isEmbedded || hasConnected;
  hasConnected = true;

  async function launch() {
    await pageSettled;
    const files = isSingleFile ? await unpackEngine(builtFiles) : await locateFiles(mayBeOutdated);
    if (signal.aborted) return;
    worker = spawn(files.worker);
    worker.onerror = (event) => crash(event.message ?? "The worker could not be loaded.");
    worker.onmessage = ({ data }) => {
      if (data.type === "kept") installOffline();
      else if (data.type === "wants") sendLibrary(data.module, files.libraries[data.module]);
      else if (data.type === "locked")
        stopWatching = holdLock(lifeLock, "exclusive", () => crash("The worker ended."));
      else onReport(data);
    };
    worker.postMessage({ type: "boot", files, lifeLock });
  }

  /**
   * @param {string} module
   * @param {string} address
   */
  async function sendLibrary(module, address) {
    const archive = await fetchLibrary(module, address).catch((error) =>
      console.warn(`Path Pairs goes on without ${module}: ${error}`),
    );
    worker?.postMessage({ type: "library", module, archive }, archive ? [archive] : []);
  }

  /** @param {import("./thread/protocol.js").LockOrder["type"]} type */
  function tell(type) {
    if (type === "unlock") stopWatching();
    if (engine.state.status === "ready") worker?.postMessage({ type });
  }
  // By `pagehide` the worker may have no time left to hear, but iOS sends nothing sooner.
  let mayBeStaying = false;
  /** @param {Event} event */
  function leave({ type }) {
    mayBeStaying = type === "beforeunload";
    tell("unlock");
  }
  for (const type of ["beforeunload", "pagehide"]) addEventListener(type, leave, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && tell("lock"), { signal });

  launch().catch(crash);
  return {
    send(order) {
      // A download also fires `beforeunload`, and only further work shows that the page has stayed.
      if (mayBeStaying) tell("lock");
      mayBeStaying = false;
      worker?.postMessage(order);
    },
    stop() {
      stopping.abort();
      stopWatching();
      worker?.terminate();
    },
  };
}

/**
 * The page does this, since a busy worker would take each piece of the download only between two slices.
 *
 * @param {string} module
 * @param {string} address
 */
async function fetchLibrary(module, address) {
  const response = isSingleFile
    ? new Response(await unpack(module))
    : await fetch(address, { signal: AbortSignal.timeout(LONGEST_DOWNLOAD_MS) });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return gunzip(response);
}

/**
 * A release removes the last one's files from the host. A page with no copy of its own carries on with the new ones,
 * if they take the same requests.
 *
 * @param {boolean} mayBeOutdated
 * @returns {Promise<EngineFiles>}
 */
async function locateFiles(mayBeOutdated) {
  const latest = mayBeOutdated && !(await isKeptOffline()) ? await latestFiles() : undefined;
  isOutdated = !!latest && latest.dialect !== builtFiles.dialect;
  const files = { ...((!isOutdated && latest) || builtFiles), keepIn: cacheToFill() };
  for (const name of ["worker", "glue", "wasm", "stdlib", "wheel"]) {
    files[name] = new URL(files[name], location.href).href;
  }
  return files;
}

/** @returns {Promise<EngineFiles | undefined>} */
const latestFiles = () =>
  fetch("release.json", { cache: "no-cache" })
    .then(async (response) => (await response.json()).engine)
    .catch(() => undefined);

/**
 * A worker loaded by its URL would escape the page's content security policy. One that is imported by a
 * tiny module of our own making inherits it.
 *
 * @param {string} address
 */
function spawn(address) {
  // An iPad calls itself a Mac. Pyodide avoids a crash there if it sees touch points, which a worker lacks.
  // The import is dynamic, because Firefox lets a static one pass by the service worker and so fail offline.
  const source = `Object.defineProperty(navigator, "maxTouchPoints", { value: ${navigator.maxTouchPoints} });
  onmessage = (boot) => import(${JSON.stringify(address)}).then(
    () => onmessage(boot),
    (error) => postMessage({ type: "crashed", message: String(error) }),
  );`;
  // Without an origin, as on a disk or in a sandboxed frame, a blob: worker does not start.
  const starter =
    origin === "null" || isSingleFile
      ? `data:text/javascript,${encodeURIComponent(source)}`
      : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(starter, { type: "module", name: "pathpairs" });
}
