/**
 * The messages between a page and its worker.
 *
 * @typedef {object} EngineFiles What the worker loads: addresses on the site, bytes in the single file.
 * @property {string} worker
 * @property {string} glue Pyodide's JavaScript half.
 * @property {string | ArrayBuffer} wasm
 * @property {string | ArrayBuffer} stdlib A zip of bytecode, gzipped as a whole.
 * @property {string | ArrayBuffer} wheel Likewise.
 * @property {number} bytes The size of the last three together.
 * @property {any} lock A Pyodide lock file with no packages.
 * @property {Record<string, string>} libraries For each optional module, a gzipped zip that the page fetches on request.
 * @property {string} dialect A hash of this file and of the requests. A page can use any engine that has its own.
 * @property {string} [keepIn] The cache to leave the last three in, for the service worker.
 *
 * @typedef {"foreground" | "background" | "paused"} Lane
 *
 * @typedef {{type: "boot", files: EngineFiles, lifeLock: string}
 *   | {type: "run", id: number, request: string, lane: Lane}
 *   | {type: "move", id: number, lane: Lane}
 *   | {type: "cancel", id: number}} Order
 *
 * A `reply` is one JSON text from `pathpairs.worker.run`, and `ms` is the job's age when it was made.
 * @typedef {{type: "loading", fraction: number}
 *   | {type: "ready"}
 *   | {type: "reply", id: number, reply: string, ms: number}
 *   | {type: "crashed", message: string}} Report
 *
 * After `ready` comes `kept`, once `keepIn` has been filled.
 * @typedef {{type: "kept"}} Kept
 *
 * When a job first needs an optional library the worker `wants` it. The page answers, with no archive if it has none.
 * @typedef {{type: "wants", module: string}} Wants
 * @typedef {{type: "library", module: string, archive?: ArrayBuffer}} Library
 *
 * The worker holds `lifeLock` until it ends, which is the only way for the page to hear of a silent death. But Back
 * cannot restore a page that has a lock, so the worker lets go on `unlock`, and takes it again on `lock`.
 * @typedef {{type: "lock"} | {type: "unlock"}} LockOrder
 * @typedef {{type: "locked"}} Locked
 */

export {};
