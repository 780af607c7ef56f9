/** The lines at the foot of the window that say when the engine or storage needs attention. */

import { tryStorage, watchTrouble } from "../storage/storage.js";
import { engine, isOutdated } from "../worker/engine.js";
import { whenReadyOffline } from "../worker/offline.js";
import { toast } from "./dialog.js";
import { byId, write } from "./dom.js";

/** The gravest first. @type {[import("../storage/storage.js").Trouble, string][]} */
const STORAGE_LINES = [
  ["newer", "Progress is not being saved: a newer version is here. Reload this page."],
  ["unsaved", "Progress is not being saved: storage is full or blocked."],
  ["damaged", "A damaged save was set aside. The rest is as you left it."],
];

export function showNotices() {
  byId("engine-retry").onclick = () => (isOutdated ? location.reload() : engine.start());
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
  write("engine-fault", isOutdated ? "This page is out of date." : "The engine could not start.");
  write("engine-retry", isOutdated ? "Reload" : "Retry");
  byId("engine-loading").hidden = !(status === "loading" && awaited);
  const bar = byId("engine-progress", HTMLProgressElement);
  // Starting Python, after the download, has no measure.
  if (fraction < 1) bar.value = fraction;
  else bar.removeAttribute("value");
}
