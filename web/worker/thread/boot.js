/** @import { EngineFiles } from "./protocol.js" */
import { loadPyodide } from "pyodide";
import { gunzip } from "./gunzip.js";

/**
 * Start Pyodide with the wheel on its path. `keepFiles` is for later, once the files are known to be good.
 *
 * @param {EngineFiles} files
 * @param {(fraction: number) => void} onProgress
 */
export async function bootPython(files, onProgress) {
  let received = 0;
  const sources = [files.wasm, files.stdlib, files.wheel];
  const downloads = sources.map((source) =>
    download(source, (bytes) => {
      received += bytes;
      onProgress(Math.min(1, received / files.bytes));
    }),
  );
  const copies = files.keepIn ? Promise.all(downloads.map(async (one) => (await one).clone())) : undefined;
  copies?.catch(() => {});
  const [wasm, ...archives] = downloads;
  const [stdlib, wheel] = archives.map(async (response) => gunzip(await response));

  // When a download or the wasm is bad, loadPyodide logs it and waits for ever. So its two requests are
  // answered from downloads that are watched here.
  const { promise: wasmFailure, instantiate } = watchedInstantiation();
  self.fetch = (address) =>
    String(address).endsWith(".wasm") ? wasm : stdlib.then((bytes) => new Response(bytes));
  WebAssembly.instantiateStreaming = instantiate;

  const starting = import(files.glue).then((glue) =>
    loadPyodide({
      indexURL: "file:///pyodide/",
      createPyodideModule: glue.default,
      lockFileContents: files.lock,
    }),
  );
  const [pyodide, archive] = await Promise.race([Promise.all([starting, wheel, wasm, stdlib]), wasmFailure]);
  // Python imports straight from the archive, which is quicker than unpacking it.
  pyodide.FS.writeFile("/pathpairs.whl", new Uint8Array(archive));
  pyodide.runPython("import sys; sys.path.insert(0, '/pathpairs.whl')");
  return {
    pyodide,
    keepFiles: async () => files.keepIn && copies && keep(files.keepIn, sources, await copies),
  };
}

/**
 * Saves the service worker a second download. If storage is full or denied, it will make its own.
 *
 * @param {string} cacheName
 * @param {(string | ArrayBuffer)[]} addresses
 * @param {Response[]} responses
 */
async function keep(cacheName, addresses, responses) {
  try {
    const cache = await caches.open(cacheName);
    await Promise.all(responses.map((response, at) => cache.put(String(addresses[at]), response)));
  } catch (error) {
    console.warn(`The engine was not kept for offline use: ${error}`);
  }
}

/**
 * @param {string | ArrayBuffer} source
 * @param {(bytes: number) => void} count
 */
async function download(source, count) {
  const response = typeof source === "string" ? await fetch(source) : new Response(source);
  if (!response.ok) throw new Error(`${source} answered ${response.status}.`);
  // The browser caches compiled wasm only for the original response, so a copy does the counting. If the
  // download breaks, whoever reads the original hears of it.
  const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
  response
    .clone()
    .body?.pipeTo(counter)
    .catch(() => {});
  return response;
}

function watchedInstantiation() {
  const streaming = WebAssembly.instantiateStreaming;
  /** @type {(error: unknown) => void} */
  let fail;
  /** @type {Promise<never>} */
  const promise = new Promise((_, reject) => {
    fail = reject;
  });
  /** @type {typeof streaming} */
  async function instantiate(source, imports) {
    try {
      const response = await source;
      // Streaming insists on a media type that not every host sends.
      if (response.headers.get("Content-Type") === "application/wasm")
        return await streaming(response, imports);
      return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      fail(error);
      throw error;
    }
  }
  return { promise, instantiate };
}
