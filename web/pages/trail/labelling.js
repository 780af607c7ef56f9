/** The editor's small forms: a post's name, and a path's length. */

import { openDialog } from "../../shell/dialog.js";
import { el, write } from "../../shell/dom.js";
import { isFormal } from "../../trail/lesson.js";
import { MAX_LENGTH, MAX_NAME_LENGTH, postName } from "../../trail/model/park.js";
import { worded } from "../../trail/view/vocabulary.js";
import { route } from "../../trail/view/wording.js";

/** @import {Edit} from "../../trail/model/draft.js" */
/** @import {Park} from "../../trail/model/park.js" */

/** @param {Park} park @param {number} post @param {(edit: Edit) => void} make */
export function askForName(park, post, make) {
  const input = el("input", { type: "text", maxlength: MAX_NAME_LENGTH, value: postName(park, post) });
  ask(worded(`Rename post ${postName(park, post)}`, park, isFormal()), "Name", input, make, (text) => {
    const name = text.normalize().replace(/\s+/g, " ");
    if (!name) return "Type a name.";
    const isTaken = park.posts.some((_, other) => other !== post && postName(park, other) === name);
    return isTaken ? "That name is taken." : ["name", post, name];
  });
}

/** @param {Park} park @param {number} path @param {(edit: Edit) => void} make */
export function askForLength(park, path, make) {
  const input = el("input", { type: "text", inputmode: "decimal", value: `${park.lengths?.[path] ?? 1}` });
  /** @type {(text: string) => Edit | string} */
  const read = (text) => {
    const length =
      /^\d*(?:\.\d+|,\d{1,2})?$/.test(text) && text ? Number(text.replace(",", ".")) : Number.NaN;
    return length <= MAX_LENGTH ? ["length", path, length] : "Type a number, such as 12 or 2.5.";
  };
  const title = `From ${route(park, park.paths[path], " to ")}`;
  ask(title, "Length", input, make, read, park.lengths && ["Remove all lengths", ["no-lengths"]]);
}

/**
 * @param {string} title
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {(edit: Edit) => void} make
 * @param {(text: string) => Edit | string} read Gives the edit, or what is wrong.
 * @param {[string, Edit]} [other] One more button.
 */
function ask(title, label, input, make, read, other) {
  const fault = el("p", { class: "message", role: "alert", "data-tone": "bad" });
  /** @param {Edit | string} edit */
  function finish(edit) {
    if (typeof edit === "string") return write(fault, edit);
    dialog.close();
    make(edit);
  }
  const save = () => finish(read(input.value.trim()));
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save();
  };
  const buttons = [
    ...(other ? [el("button", { onclick: () => finish(other[1]) }, other[0])] : []),
    el("button", { class: "primary", onclick: save }, "Save"),
  ];
  const dialog = openDialog(
    title,
    el("label", { class: "field" }, label, input),
    fault,
    el("div", { class: "dialog-actions" }, ...buttons),
  );
  input.focus();
  input.select();
}
