/** Data that most visits never need. It comes as a script, which even a sandboxed frame can load. */

import { el } from "../shell/dom.js";
import { EngineError } from "../worker/client.js";

/** Nothing until it has been fetched. The single file has it from the start. */
export const lateData = () => Reflect.get(globalThis, "pathPairsLateData");

/** @type {Promise<unknown> | undefined} */
let fetching;

/** Like a job of the engine's, so that a source can wait for it. @returns {import("../worker/client.js").Job} */
export function fetchLateData() {
  fetching ??= new Promise((resolve, reject) => {
    if (lateData()) return resolve(lateData());
    const src = document.querySelector("meta[name=late-script]")?.getAttribute("content") ?? "";
    function onerror() {
      fetching = undefined;
      reject(new EngineError("Check the connection, or reload the page.", "unavailable"));
    }
    document.head.append(
      el("script", { src, onerror, onload: () => (lateData() ? resolve(lateData()) : onerror()) }),
    );
  });
  // Whoever only fetches ahead does not listen for a failure.
  fetching.catch(() => {});
  return { result: fetching, cancel() {}, pause() {}, resume() {}, promote() {} };
}

/**
 * A source's deal that needs the data: at once if it is here, and otherwise when it comes.
 * @template Made
 * @param {string} name What is being fetched.
 * @param {() => Made} made
 */
export function withLateData(name, made) {
  if (lateData()) return made();
  return {
    job: fetchLateData(),
    doing: `Fetching the ${name}…`,
    failure: `The ${name} could not be fetched.`,
    made,
  };
}
