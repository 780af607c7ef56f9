import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

const SUB_PATH = "/games/path-pairs/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A plain static host on loopback that serves a folder under a sub-path with no special headers.
 *
 * - `url` ends in a slash, and `requests` lists every `{method, url, name}` that arrived.
 * - `folder` may be changed, to deploy another build.
 * - `intercept(name, response)` may be set. It may wait, set headers, or answer in the file's place.
 */
export async function startServer(folder = DIST) {
  const site = { folder, requests: [], intercept: undefined };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : null;
    // Chromium asks for this by itself when a document names no icon.
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    site.requests.push({ method: request.method, url: request.url, name });
    if (name) await site.intercept?.(name, response);
    if (response.writableEnded || response.destroyed) return;
    const body = name && (await readFile(join(site.folder, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    if (!response.hasHeader("Content-Type")) {
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    }
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}

/** What these files of dist/ would weigh on a host that compresses. */
export function gzippedBytes(names) {
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
}
