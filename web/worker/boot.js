/** @import { EngineFiles } from "./protocol.js" */
import { loadPyodide } from "pyodide";

/**
 * Start Pyodide and unpack the wheel.
 *
 * @param {EngineFiles} files
 * @param {(fraction: number) => void} onProgress
 */
export async function bootPython(files, onProgress) {
  let received = 0;
  /** @param {string} address */
  const download = (address) =>
    fetchCounting(address, (bytes) => {
      received += bytes;
      onProgress(Math.min(1, received / files.bytes));
    });
  const [wasm, stdlib, wheel] = [files.wasm, files.stdlib, files.wheel].map(download);

  // When a download or the wasm is bad, loadPyodide logs it and waits for ever. So its two requests are
  // answered from downloads that are watched here.
  const { promise: wasmFailure, instantiate } = watchedInstantiation();
  self.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : stdlib);
  WebAssembly.instantiateStreaming = instantiate;

  const starting = import(files.glue).then((glue) =>
    loadPyodide({
      indexURL: "file:///pyodide/",
      createPyodideModule: glue.default,
      lockFileContents: files.lock,
    }),
  );
  const [pyodide, archive] = await Promise.race([
    Promise.all([starting, wheel.then((response) => response.arrayBuffer()), wasm, stdlib]),
    wasmFailure,
  ]);
  // Python imports straight from the archive, which is quicker than unpacking it.
  pyodide.FS.writeFile("/pathpairs.whl", new Uint8Array(archive));
  pyodide.runPython("import sys; sys.path.insert(0, '/pathpairs.whl')");
  return pyodide;
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
async function fetchCounting(address, count) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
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
