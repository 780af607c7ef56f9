import { applyBackup, BackupError, readBackup, writeBackup } from "./backup.js";
import { confirmAction, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { download } from "./share.js";

// Well past what a browser lets a site store.
const MOST_BYTES = 20_000_000;

export function exportProgress() {
  const date = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
  download(`pathpairs-progress-${date}.json`, new Blob([writeBackup()], { type: "application/json" }));
}

export function importProgress() {
  const picker = el("input", { type: "file", accept: ".json,application/json" });
  picker.onchange = () => picker.files?.[0] && importFile(picker.files[0]);
  picker.click();
}

/** @param {File} file */
async function importFile(file) {
  try {
    const records = readBackup(await textIn(file));
    const agreed = await confirmAction({
      title: "Import progress?",
      message:
        "Best times and streaks are combined with the ones here. Boards and settings in the file may replace the ones here.",
      action: "Import",
    });
    if (!agreed) return;
    applyBackup(records);
    tell("Progress imported", "It is all here.").addEventListener("close", () => location.reload());
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    tell("Nothing was imported", `${error.message} Your progress here is as it was.`);
  }
}

/** @param {File} file */
async function textIn(file) {
  if (file.size > MOST_BYTES) throw new BackupError("That file is too large to be a progress file.");
  return file.text().catch(() => Promise.reject(new BackupError("That file could not be read.")));
}

/**
 * @param {string} title
 * @param {string} message
 */
function tell(title, message) {
  const done = el("button", { class: "primary", autofocus: true, onclick: () => dialog.close() }, "OK");
  const dialog = openDialog(title, el("p", {}, message), el("div", { class: "dialog-actions" }, done));
  return dialog;
}
