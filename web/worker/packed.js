/** The engine's files as the single file carries them: gzipped, in base64, at its end. */

/** @import { EngineFiles } from "./thread/protocol.js" */
import { gunzip } from "./thread/gunzip.js";

/**
 * @param {EngineFiles} files
 * @returns {Promise<EngineFiles>}
 */
export async function unpackEngine(files) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const [worker, glue] = await Promise.all(["worker", "glue"].map(unpackScript));
  // Not blobs: in WebKit, a worker without an origin cannot read the page's.
  const [wasm, stdlib, wheel] = await Promise.all(["wasm", "stdlib", "wheel"].map(unpack));
  return { ...files, worker, glue, wasm, stdlib, wheel };
}

/** @param {string} part One of the engine's files, or an optional library by its module. */
export async function unpack(part) {
  const packed = await fetch(
    `data:application/gzip;base64,${document.getElementById(`packed-${part}`)?.textContent}`,
  );
  return gunzip(packed);
}

/**
 * A worker without an origin can import only from data: addresses.
 *
 * @param {string} part
 * @returns {Promise<string>}
 */
async function unpackScript(part) {
  const blob = new Blob([await unpack(part)], { type: "text/javascript" });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
