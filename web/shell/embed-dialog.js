/** @import { PageName } from "./links.js" */

import { hasWebAddress } from "../environment.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { pageLink } from "./links.js";
import { copyText } from "./share.js";

/** @typedef {{label: string, page: PageName, hash?: string}} EmbedChoice */

const SANDBOX = "allow-scripts allow-same-origin allow-downloads";
const THEMES = { auto: "Automatic", light: "Light", dark: "Dark" };

/** @param {EmbedChoice[]} choices */
export function openEmbedDialog(choices) {
  const what = el("select", {}, ...choices.map(({ label }) => el("option", {}, label)));
  const theme = el(
    "select",
    {},
    ...Object.entries(THEMES).map(([value, text]) => el("option", { value }, text)),
  );
  const id = Math.random().toString(36).slice(2, 8);
  const code = codeBox(6);
  const listener = codeBox(9, listenerFor(id));
  const refresh = () => {
    code.value = snippet(choices[what.selectedIndex], theme.value, id);
  };
  what.onchange = theme.onchange = refresh;
  refresh();

  const note = hasWebAddress
    ? "Paste this into your own page."
    : "This copy is on your disk. Put it on a web server, and change the address to match.";
  const copy = el("button", { class: "primary", onclick: () => copyText(code.value) }, "Copy code");
  openDialog(
    "Embed",
    el("p", { class: "muted" }, note),
    el("div", { class: "fields" }, field("Show", what), field("Theme", theme)),
    field("Code", code),
    el("div", { class: "dialog-actions" }, copy),
    el(
      "details",
      {},
      el("summary", {}, "Know when it is solved"),
      el(
        "p",
        { class: "muted" },
        "The frame tells your page when it is ready, how tall it would like to be, and when it is solved. Paste this before the frame.",
      ),
      field("Listener", listener),
      el(
        "div",
        { class: "dialog-actions" },
        el("button", { onclick: () => copyText(listener.value) }, "Copy listener"),
      ),
    ),
  );
}

/** @param {number} rows */
function codeBox(rows, text = "") {
  const box = el("textarea", { readonly: true, rows, class: "code", onfocus: () => box.select() }, text);
  return box;
}

/** It looks for its frame only on hearing from one, so it can come first and miss nothing. @param {string} id */
const listenerFor = (id) => `<script>
addEventListener("message", ({ source, data }) => {
  const frame = document.querySelector('iframe[src*="id=${id}"]');
  if (source !== frame?.contentWindow) return;
  if (data.type === "height") frame.height = data.height;
  if (data.type === "ready") console.log("Already solved:", data.solved);
  if (data.type === "solved") console.log("Solved:", data.time, "ms,", data.hints, "hints");
});
</script>`;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function field(label, control) {
  control.id = `embed-${label.toLowerCase()}`;
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control);
}

/**
 * @param {EmbedChoice} choice
 * @param {string} theme
 * @param {string} id Keeps this frame's saved game apart from those on the host's other pages.
 */
function snippet({ label, page, hash }, theme, id) {
  const address = new URL(pageLink(page, hash));
  address.searchParams.set("embed", "1");
  address.searchParams.set("id", id);
  if (theme !== "auto") address.searchParams.set("theme", theme);
  const attributes = {
    src: address.href,
    title: `Path Pairs: ${label}`,
    width: "420",
    height: "620",
    style: "border: 0; max-width: 100%",
    loading: "lazy",
    sandbox: SANDBOX,
    allow: "clipboard-write",
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}

/** @param {string} text */
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
