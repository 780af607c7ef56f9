import { applyBackup, BackupError, readBackup, writeBackup } from "../storage/backup.js";
import { confirmAction, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { download } from "./share.js";
import { count, listed, sentences } from "./words.js";

/** @import {AnyKind, Outcome} from "../storage/record-format.js" */

// Well past what a browser lets a site store.
const MOST_BYTES = 20_000_000;

/** @param {AnyKind[]} kinds @param {() => void} saveNow */
export function exportProgress(kinds, saveNow) {
  saveNow();
  const { text, newer, damaged } = writeBackup(kinds);
  const date = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
  download(`pathpairs-progress-${date}.json`, new Blob([text], { type: "application/json" }));
  const warning = sentences(
    newer > 0 &&
      `The file holds ${count(newer, "record")} from a newer version than this page. Reload the page before you play on or import it.`,
    damaged > 0 && `It leaves out ${count(damaged, "damaged record")}.`,
  );
  if (warning) tell("Progress exported", warning);
}

/** @param {AnyKind[]} kinds @param {() => void} saveNow */
export function importProgress(kinds, saveNow) {
  const picker = el("input", { type: "file", accept: ".json,application/json" });
  picker.onchange = () => picker.files?.[0] && importFile(kinds, picker.files[0], saveNow);
  picker.click();
}

/** @param {AnyKind[]} kinds @param {File} file @param {() => void} saveNow */
async function importFile(kinds, file, saveNow) {
  try {
    const records = readBackup(kinds, await textIn(file));
    const message =
      "Its games, times and streaks are added to the ones here, and none is lost. Its settings apply.";
    if (!(await confirmAction({ title: "Import progress?", message, action: "Import" }))) return;
    saveNow();
    const outcomes = applyBackup(kinds, records);
    // What this tab had on show gives way to the file's.
    history.replaceState({ isLoaded: history.state?.isLoaded }, "");
    tell("Progress imported", report(outcomes)).addEventListener("close", () => location.reload());
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    tell("Nothing was imported", `${error.message} Your progress here is as it was.`);
  }
}

/** @param {Outcome[]} outcomes */
function report(outcomes) {
  const games = Object.entries({
    added: "Added #.",
    further: "Brought # further on.",
    finished: "Took # off your unfinished ones, as finished on the other device.",
    beside: "Kept # beside the one already here: see Unfinished games.",
  }).map(([kind, sentence]) => {
    const { length } = outcomes.filter(({ game }) => game === kind);
    return length > 0 && sentence.replace("#", count(length, "game"));
  });
  const updated = new Set(outcomes.flatMap(({ updated }) => updated ?? []));
  return (
    sentences(...games, updated.size > 0 && `Updated your ${listed(updated)}.`) ||
    "All of it was here already."
  );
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
