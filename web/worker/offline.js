/** The page's side of the service worker. */

import { isEmbedded } from "../environment.js";
import { cacheName } from "./thread/cache-name.js";
import { holdLock } from "./thread/locks.js";

const { release } = document.documentElement.dataset;
const folder = new URL(".", location.href).href;
const ownCache = release && cacheName(folder, release);
const serviceWorkers = ownCache ? findServiceWorkers() : undefined;

// While this page holds the lock its release is kept, so a replaced worker still finds the right wheel.
// It lets go as it is left, since Back cannot restore a page that holds a lock.
if (ownCache && serviceWorkers) {
  let release = holdLock(ownCache, "shared");
  addEventListener("pagehide", () => release());
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) release = holdLock(ownCache, "shared");
  });
}

function findServiceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return undefined;
  }
}

/** On a first visit, the cache where the worker should leave what it downloads. */
export function cacheToFill() {
  return serviceWorkers && !serviceWorkers.controller && !isEmbedded ? ownCache : undefined;
}

/** Whether this page's own release can be had without the host. */
export async function isKeptOffline() {
  return !!ownCache && !!serviceWorkers?.controller && caches.has(ownCache).catch(() => false);
}

let installed = false;
let onReady = () => {};

/** @param {() => void} listener Called when the site first works offline on this device. */
export function whenReadyOffline(listener) {
  onReady = listener;
}

/** Call once the engine has kept its files: any sooner, and they would be fetched twice. */
export async function installOffline() {
  if (installed || isEmbedded || !serviceWorkers) return;
  installed = true;
  try {
    await serviceWorkers.register("sw.js", { updateViaCache: "none" });
    const { active } = await serviceWorkers.ready;
    if (await isFirstTime("ready-offline")) onReady();
    active?.postMessage("tidy");
  } catch (error) {
    console.warn(`Path Pairs will not work offline: ${error}`);
  }
}

/**
 * Notes something that is true of this device alone, so it is kept with the offline copy and not among the
 * records, which travel. Asking passes the note on to this release. With no offline copy it is always the first time.
 *
 * @param {string} event
 */
export async function isFirstTime(event) {
  if (!ownCache || !serviceWorkers) return true;
  try {
    const earlier = await caches.match(`notes/${event}`);
    await (await caches.open(ownCache)).put(`notes/${event}`, new Response());
    return !earlier;
  } catch {
    return true;
  }
}
