/** The engine's files as the single file carries them: gzipped, in base64, at its end. */

/** @import { EngineFiles } from "./worker/protocol.js" */

/**
 * @param {EngineFiles} files
 * @returns {Promise<EngineFiles>}
 */
export async function unpackEngine(files) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const [worker, glue, wasm, stdlib, wheel] = await Promise.all([
    unpack("worker", "text/javascript").then(toDataUrl),
    unpack("glue", "text/javascript").then(toDataUrl),
    unpack("wasm", "application/wasm"),
    unpack("stdlib", "application/zip"),
    unpack("wheel", "application/zip"),
  ]);
  return { ...files, worker, glue, wasm, stdlib, wheel };
}

/**
 * @param {string} part
 * @param {string} type
 */
async function unpack(part, type) {
  const packed = await fetch(
    `data:application/gzip;base64,${document.getElementById(`packed-${part}`)?.textContent}`,
  );
  const content = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } }).blob();
}

/**
 * A worker without an origin can import only from data: addresses.
 *
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function toDataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
