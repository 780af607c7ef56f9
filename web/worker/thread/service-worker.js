/**
 * Keeps each release whole in a cache of its own.
 *
 * A new release takes over as soon as all of it has arrived, but only the next page to load sees it. An open
 * page is never reloaded, and goes on asking for its own release's files by their hashed names, so an older
 * cache stays until no page uses it.
 */
import contents from "@built/contents";
import { cacheName } from "./cache-name.js";

/**
 * `fixed` has the files whose names change with their content, each with its hash. Pages work without those of
 * them that are `optional`.
 * @type {{release: string, fixed: Record<string, string>, optional: string[], others: string[]}}
 */
const { release, fixed, optional, others } = contents;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CURRENT = cacheName(scope, release);

// Any failure leaves the release before in charge, and the browser tries again on the next visit.
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// Each page asks for this once. Filling again mends a cache that something else on the origin has emptied.
worker.addEventListener("message", (event) => event.waitUntil(fill().then(dropUnusedReleases)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/s, "") || "index.html";
  // Many hosts serve a page without its suffix too.
  const known = others.find((other) => other === name || other === `${name}.html`);
  if (known) event.respondWith(answer(event.request, known, [CURRENT]));
  else if (/^(assets|pyodide-[^/]+)\//.test(name)) {
    event.respondWith(ownCaches().then((names) => answer(event.request, name, names)));
  }
});

/**
 * @param {Request} request
 * @param {string} name
 * @param {string[]} cacheNames
 */
async function answer(request, name, cacheNames) {
  return (await findCached(name, cacheNames)) ?? fetch(request);
}

/** Fetch whatever this release's cache lacks. */
async function fill() {
  const cache = await caches.open(CURRENT);
  const known = await ownCaches();
  /** @param {string} name */
  const obtain = async (name) =>
    name in fixed
      ? ((await findCached(name, known)) ?? downloadFixed(name, fixed[name]))
      : downloadOther(name);
  /** @param {string} name */
  async function keep(name) {
    if (!(await findCached(name, [CURRENT]))) await cache.put(name, await obtain(name));
  }
  await Promise.all([...Object.keys(fixed), ...others].filter((name) => !optional.includes(name)).map(keep));
  await Promise.allSettled(optional.map(keep));
}

/**
 * @param {string} name
 * @param {string} integrity
 */
function downloadFixed(name, integrity) {
  // The page has only just loaded some of these. But the browser may also have kept a bad answer.
  return download(name, { integrity, cache: "force-cache" }).catch(() =>
    download(name, { integrity, cache: "reload" }),
  );
}

/** @param {string} name */
async function downloadOther(name) {
  const response = await download(name, { cache: "no-cache" });
  if (!name.endsWith(".html")) return response;
  // Hosts may add to a page, so it is known by its mark rather than its hash.
  const html = await response.text();
  if (!html.includes(release)) throw new Error(`${name} belongs to another release.`);
  // A fresh response, because one that was redirected may not answer a navigation.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {string} name
 * @param {RequestInit} options
 */
async function download(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name} answered ${response.status}.`);
  return response;
}

/**
 * @param {string} name
 * @param {string[]} cacheNames
 */
async function findCached(name, cacheNames) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(name, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** This site's caches, and nobody else's. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cacheName(scope, "")));
}

async function dropUnusedReleases() {
  // A release on its way in is filling a cache, and copying from the others.
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of await ownCaches()) {
    if (name === CURRENT) continue;
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
  }
}
