/** @import { EmbedChoice } from "./embed-dialog.js" */

import { isEmbedded } from "../environment.js";
import { engine } from "../worker/engine.js";
import { exportProgress, importProgress } from "./backup-dialog.js";
import { byId } from "./dom.js";
import { announceReady } from "./embed.js";
import { openEmbedDialog } from "./embed-dialog.js";
import { connectHelp } from "./help.js";
import { askForLastingStorage } from "./lasting-storage.js";
import { connectMenu } from "./menu.js";
import { showNotices } from "./notices.js";
import { applyPreferences } from "./preferences.js";
import { guardDoubleTaps } from "./stray-presses.js";

/**
 * Bring the frame to life. Each page's main.js calls this first, and draws its board in the same turn.
 *
 * @param {object} options
 * @param {import("../storage/record-format.js").AnyKind[]} options.kinds Every kind of record, for export and import.
 * @param {() => EmbedChoice[]} [options.embeds] What the Menu's Embed offers just now.
 * @param {() => void} [options.saveNow] Stores whatever the page saves only now and then, such as a clock.
 * @param {() => import("./embed.js").Report} [options.readiness] What an embed tells its host of the first board.
 * @param {() => void} [options.fillHelp] Adds to the help, just before it is first shown.
 */
export function startPage({
  kinds,
  embeds,
  fillHelp,
  saveNow = () => {},
  readiness = () => ({ solved: false }),
}) {
  document.documentElement.toggleAttribute("data-embed", isEmbedded);
  connectMenu();
  connectHelp(fillHelp);
  applyPreferences();
  showNotices();
  guardDoubleTaps();
  byId("export-button").onclick = () => exportProgress(kinds, saveNow);
  byId("import-button").onclick = () => importProgress(kinds, saveNow);
  if (embeds) {
    byId("embed-button").hidden = false;
    byId("embed-button").onclick = () => openEmbedDialog(embeds());
  }
  // An embed is a guest: it fetches the engine only for a request.
  if (isEmbedded) return queueMicrotask(() => announceReady(readiness()));
  engine.start();
  askForLastingStorage();
}
