/** Asks the browser not to clear the site's storage by itself, once the player has something to lose. */

import { isInstalled } from "../environment.js";
import { watchSaves } from "../storage/storage.js";
import { isFirstTime } from "../worker/offline.js";

export function askForLastingStorage() {
  let hasAsked = false;
  watchSaves(async ({ absorb, merge, title }, value) => {
    // Games with a move in them, and what an import would merge and mention: not settings, nor boards made ahead.
    const isProgress = (absorb && value?.moves?.length !== 0) || (merge && title);
    if (hasAsked || !isProgress || !navigator.userActivation?.hasBeenActive) return;
    hasAsked = true;
    // Firefox puts the question to the player, so it is not repeated. An installed app may get another answer.
    const place = isInstalled() ? "app" : "tab";
    if (await isFirstTime(`lasting-storage-${place}`)) navigator.storage?.persist?.().catch(() => {});
  });
}
