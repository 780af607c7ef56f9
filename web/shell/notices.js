/** The lines at the foot of the window that say when the engine or storage needs attention. */

import { tryStorage, watchTrouble } from "../storage/storage.js";
import { engine } from "../worker/engine.js";
import { whenReadyOffline } from "../worker/offline.js";
import { toast } from "./dialog.js";
import { byId } from "./dom.js";

/** The gravest first. @type {[import("../storage/storage.js").Trouble, string][]} */
const STORAGE_LINES = [
  ["unsaved", "Progress is not being saved: storage is full or blocked."],
  ["newer", "Progress is not being saved: a newer version’s data is here."],
  ["damaged", "A damaged save was set aside. The rest is as you left it."],
];

export function showNotices() {
  byId("engine-retry").onclick = () => engine.start();
  engine.subscribe(showEngine);
  whenReadyOffline(() => toast("Ready to work offline"));

  const notice = byId("storage-notice");
  byId("storage-dismiss").onclick = () => {
    notice.hidden = true;
  };
  watchTrouble((troubles) => {
    const line = STORAGE_LINES.find(([trouble]) => troubles.has(trouble))?.[1];
    notice.hidden = !line;
    byId("storage-line").textContent = line ?? "";
  });
  tryStorage();
}

/** @param {import("../worker/client.js").EngineState} state */
function showEngine({ status, fraction, awaited }) {
  const { dataset } = document.documentElement;
  if (dataset.engine !== status) dataset.engine = status;
  byId("engine-failed").hidden = status !== "failed";
  byId("engine-loading").hidden = !(status === "loading" && awaited);
  const bar = byId("engine-progress", HTMLProgressElement);
  // Starting Python, after the download, has no measure.
  if (fraction < 1) bar.value = fraction;
  else bar.removeAttribute("value");
}
