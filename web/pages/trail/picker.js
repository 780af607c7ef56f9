/** The row that chooses what to play: a kind of park, and beside it a size, a classic or an editing tool. */

import { whenChanged } from "../../common/store.js";
import { byId, offerChoices } from "../../shell/dom.js";
import { layoutAndSize } from "../../trail/model/park.js";
import { settings } from "../../trail/records.js";
import { CLASSICS, lastShared } from "../../trail/sources.js";
import { TOOL_ADVICE } from "./draft-message.js";
import { toolInUse } from "./editing.js";
import { store } from "./store.js";

const KINDS = {
  garden: "Garden",
  ring: "Ring",
  daily: "Daily",
  quiz: "Can it be walked?",
  classic: "Classics",
  editor: "Your own",
};

const [layouts, classics] = [byId("layout", HTMLSelectElement), byId("classic", HTMLSelectElement)];
const [sizes, tools] = ["sizes", "tools"].map((id) => byId(id).querySelectorAll("input"));
const last = () => layoutAndSize(store.source.id.includes("-") ? store.source.id : settings.read().kind);
/** @param {string} hash */
const open = (hash) => store.openAddress(new URLSearchParams(hash), false);

layouts.onchange = () => {
  const { value } = layouts;
  const shared = value === "shared" && lastShared();
  if (shared) store.open(shared);
  else open(`mode=${["garden", "ring", "quiz"].includes(value) ? `${value}-${last().size}` : value}`);
};
classics.onchange = () => open(classics.value);
for (const input of sizes) input.onchange = () => open(`mode=${last().layout}-${input.value}`);
for (const input of tools)
  input.onchange = () =>
    store.set({ tool: input.value, shown: { tag: "opened", note: TOOL_ADVICE[input.value] } });

export function drawPicker() {
  drawSource(store.source);
  for (const input of tools) input.checked = input.value === toolInUse();
}

const drawSource = whenChanged((/** @type {{id: string, hash: string}} */ { id, hash }) => {
  const { layout, size } = layoutAndSize(id);
  offerChoices("layout", Object.entries({ ...KINDS, ...(lastShared() && { shared: "Shared" }) }), layout);
  offerChoices(
    "classic",
    CLASSICS.map(({ id, title }) => [`classic=${id}`, title]),
    hash,
  );
  for (const input of sizes) input.checked = input.value === size;
  const shown = { classic: "classic", editor: "tools" }[id] ?? "sizes";
  for (const control of ["sizes", "classic", "tools"]) byId(control).hidden = control !== shown;
});
