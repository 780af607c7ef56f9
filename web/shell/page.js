/** @import { EmbedChoice } from "./embed-dialog.js" */
import { exportProgress, importProgress } from "./backup-dialog.js";
import { byId } from "./dom.js";
import { announceReady, isEmbedded } from "./embed.js";
import { openEmbedDialog } from "./embed-dialog.js";
import { engine } from "./engine.js";
import { showNotices } from "./notices.js";
import { applyPreferences } from "./preferences.js";

/**
 * Bring the frame to life. Each page's main.js calls this first, and draws its board in the same turn.
 *
 * @param {{embeds?: () => EmbedChoice[]}} [options] `embeds` gives what the Embed button offers just now.
 */
export function startPage({ embeds } = {}) {
  document.documentElement.toggleAttribute("data-embed", isEmbedded);
  applyPreferences();
  showNotices();
  byId("export-button").onclick = exportProgress;
  byId("import-button").onclick = importProgress;
  if (embeds) {
    byId("embed-button").hidden = false;
    byId("embed-button").onclick = () => openEmbedDialog(embeds());
  }
  // An embed is a guest: it fetches the engine only for a request.
  if (isEmbedded) queueMicrotask(announceReady);
  else engine.start();
}
