/** @import { PageName } from "./links.js" */

import { hasWebAddress } from "../environment.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { colourOf } from "./host-colours.js";
import { pageLink } from "./links.js";
import { copyText } from "./share.js";

/** @typedef {{title: string, hash?: string, style?: string, size?: string}} Embeddable Those of one `style` differ in `size`. */
/** @typedef {Omit<Embeddable, "title"> & {label: string, page: PageName}} EmbedChoice */

const SANDBOX = "allow-scripts allow-same-origin allow-downloads";
const THEMES = { auto: "Automatic", light: "Light", dark: "Dark" };

/** @param {EmbedChoice[]} choices */
export function openEmbedDialog(choices) {
  /** @param {EmbedChoice} choice */
  const styleOf = ({ style, label }) => style ?? label;
  const what = el("select", {}, ...[...new Set(choices.map(styleOf))].map((name) => new Option(name, name)));
  const size = el("select");
  const sizes = () => choices.filter((choice) => styleOf(choice) === what.value);
  const offerSizes = () => {
    const before = size.value;
    size.replaceChildren(
      ...sizes().map(({ size: name = "As it is" }) => new Option(name, name, false, name === before)),
    );
    size.disabled = size.length === 1;
  };
  const theme = el(
    "select",
    {},
    ...Object.entries(THEMES).map(([value, text]) => el("option", { value }, text)),
  );
  const accent = el("input", {
    type: "text",
    placeholder: "#1d5bb8",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const background = el(
    "select",
    {},
    el("option", { value: "" }, "Solid"),
    el("option", { value: "transparent" }, "Transparent"),
  );
  const code = codeBox(6);
  const listener = codeBox(9, LISTENER);
  const refresh = () => {
    code.value = snippet(sizes()[size.selectedIndex], {
      theme: theme.value === "auto" ? undefined : theme.value,
      accent: colourOf(accent.value.trim())?.slice(1),
      background: background.value,
    });
  };
  what.onchange = () => {
    offerSizes();
    refresh();
  };
  size.onchange = theme.onchange = accent.oninput = background.onchange = refresh;
  // Each copy is a frame of its own, so the next gets another id.
  code.oncopy = () => setTimeout(refresh);
  offerSizes();
  refresh();

  const note = hasWebAddress
    ? "Paste this into your own page."
    : "This copy is on your disk. Put it on a web server, and change the address to match.";
  const copy = el("button", { class: "primary" }, "Copy code");
  let copied = "";
  copy.onclick = () => {
    if (code.value === copied) refresh();
    copied = code.value;
    copyText(copied);
  };
  openDialog(
    "Embed",
    el("p", { class: "muted" }, note),
    el("div", { class: "fields" }, field("Show", what), field("Size", size)),
    el(
      "div",
      { class: "fields" },
      field("Theme", theme),
      field("Accent", accent),
      field("Background", background),
    ),
    field("Code", code),
    el("div", { class: "dialog-actions" }, copy),
    el(
      "details",
      {},
      el("summary", {}, "Know when it is solved"),
      el(
        "p",
        { class: "muted" },
        "The frame tells your page when it is ready, how tall it would like to be, and when it is solved. Paste this once, before the frames.",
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

/** It looks for a frame only on hearing from one, so it can come first and miss nothing. */
const LISTENER = `<script>
addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((one) => one.contentWindow === source);
  if (!frame || data?.source !== "pathpairs") return;
  // data.id is the frame's, and data.board names its puzzle.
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

/** @param {EmbedChoice} choice @param {Record<string, string | undefined>} look */
function snippet({ label, page, hash }, look) {
  const address = new URL(pageLink(page, hash));
  // The id keeps this frame's saved game apart from every other's.
  for (const [name, value] of Object.entries({
    embed: "1",
    id: Math.random().toString(36).slice(2, 8),
    ...look,
  }))
    if (value) address.searchParams.set(name, value);
  const attributes = {
    src: address.href,
    title: `Path Pairs: ${label}`,
    width: "420",
    height: "620",
    style: `border: 0; max-width: 100%${look.background ? "; color-scheme: light" : ""}`,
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
