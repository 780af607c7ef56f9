/** Talk to the site's real worker from a blank page, with none of a game's own requests in the way. */

export async function openBlankPage(page, site) {
  const intercept = site.intercept;
  site.intercept = (name, response) =>
    name === "blank.html"
      ? response.setHeader("Content-Type", "text/html").end('<!doctype html><link rel="icon" href="data:,">')
      : intercept?.(name, response);
  await page.goto(`${site.url}blank.html`);
}

export function bootWorker(page) {
  return page.evaluate(async () => {
    const { engine: files } = await (await fetch("release.json")).json();
    for (const name of ["glue", "wasm", "stdlib", "wheel"]) files[name] = new URL(files[name], location).href;
    window.worker = new Worker(files.worker, { type: "module" });
    worker.addEventListener("message", async ({ data: { type, module } }) => {
      if (type !== "wants") return;
      const { body } = await fetch(files.libraries[module]);
      const archive = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
      worker.postMessage({ type: "library", module, archive });
    });
    worker.postMessage({ type: "boot", files });
    await new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => {
        if (data.type === "ready") resolve();
        if (data.type === "crashed") reject(new Error(data.message));
      };
    });
  });
}

let lastId = 0;

/** Gives `[seconds, reply text]` for each slice, timed inside the worker. `request` is JSON text. */
export function askWorker(page, request, limit = 60) {
  return page.evaluate(
    ([id, request, limit]) =>
      new Promise((resolve, reject) => {
        const replies = [];
        worker.onerror = (event) => reject(new Error(event.message));
        worker.onmessage = ({ data }) => {
          if (data.id !== id) return;
          replies.push([data.ms / 1000, data.reply]);
          if (JSON.parse(data.reply).type === "working" && data.ms / 1000 <= limit) return;
          worker.onmessage = null;
          worker.postMessage({ type: "cancel", id });
          resolve(replies);
        };
        worker.postMessage({ type: "run", id, request, lane: "foreground" });
      }),
    [++lastId, request, limit],
  );
}
