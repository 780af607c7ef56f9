/** A list of edges, typed, pasted, dropped or opened, becomes a park in the editor. */

import { LatestRequest } from "../../common/latest-request.js";
import { listenForTransfers } from "../../common/transfers.js";
import { isEmbedded } from "../../environment.js";
import { openDialog } from "../../shell/dialog.js";
import { byId, write } from "../../shell/dom.js";
import { sentences } from "../../shell/words.js";
import { fitted } from "../../trail/model/draft.js";
import { MAX_POSTS } from "../../trail/model/park.js";
import { parkFault } from "../../trail/model/validity.js";
import { engine } from "../../worker/engine.js";

/** Far more than the largest park takes. */
const MOST_CHARACTERS = 200_000;

/**
 * @param {() => boolean} isEditing Only then is a paste anywhere on the page taken for a list.
 * @param {(park: import("../../trail/model/park.js").Park, note: string) => void} take
 */
export function connectPasting(isEditing, take) {
  // The form outlives its dialog, so that closing it loses nothing that was typed.
  const [form, box, outcome] = [byId("list-form"), byId("list", HTMLTextAreaElement), byId("list-outcome")];
  const request = new LatestRequest(engine);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  /** @param {string} text @param {string} [tone] */
  function say(text, tone = "") {
    write(outcome, text);
    outcome.dataset.tone = tone;
  }

  function open() {
    if (dialog?.open) return;
    say("");
    dialog = openDialog("Paste a list of paths", form);
    dialog.addEventListener("close", () => request.cancel());
    box.focus();
  }

  /** @param {string} [fault] */
  const refuse = (fault = "That is too long for a list of paths.") => say(fault, "bad");

  async function read() {
    if (box.value.length > MOST_CHARACTERS) return refuse();
    say("Laying out the park…");
    const params = { text: box.value, maxPosts: MAX_POSTS };
    const reading = await request.ask("trail.read", params, { onError: ({ message }) => refuse(message) });
    if (!reading) return;
    const park = fitted(reading.park);
    const fault = parkFault(park);
    if (fault) return refuse(`That park cannot be shown. ${fault}`);
    dialog?.close();
    take(park, sentences(...reading.notes));
  }

  byId("paste").onclick = open;
  byId("read-list").onclick = read;
  listenForTransfers(
    async (content) => {
      if (isEmbedded && !isEditing()) return;
      open();
      if (typeof content !== "string" && content.size > MOST_CHARACTERS) return refuse();
      const text = typeof content === "string" ? content : await content.text().catch(() => null);
      if (text === null) return refuse("That file could not be read.");
      box.value = text;
      read();
    },
    () => !isEditing(),
  );
}
