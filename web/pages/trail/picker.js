/** The row that chooses what to play: a kind of park, and beside it a size, a classic or an editing tool. */

import { byId, offerChoices } from "../../shell/dom.js";
import { layoutAndSize } from "../../trail/model/park.js";
import { settings } from "../../trail/records.js";
import { CLASSICS, lastShared } from "../../trail/sources.js";

/** @import {Editing, Tool} from "./editing.js" */

const KINDS = {
  garden: "Garden",
  ring: "Ring",
  daily: "Daily",
  quiz: "Can it be walked?",
  classic: "Classics",
  editor: "Your own",
};

/**
 * @param {import("../../common/game-page.js").GamePage<import("../../trail/model/saved.js").Game>} page
 * @param {Editing} editing
 * @returns {{showSource: () => void, showTool: () => void}}
 */
export function connectPicker(page, editing) {
  const [layouts, classics] = [byId("layout", HTMLSelectElement), byId("classic", HTMLSelectElement)];
  const [sizes, tools] = ["sizes", "tools"].map((id) => byId(id).querySelectorAll("input"));
  const last = () =>
    layoutAndSize(page.current.source.id.includes("-") ? page.current.source.id : settings.read().kind);

  layouts.onchange = () => {
    const { value } = layouts;
    const shared = value === "shared" && lastShared();
    if (shared) page.current.open(shared);
    else page.openMode(["garden", "ring", "quiz"].includes(value) ? `${value}-${last().size}` : value);
  };
  classics.onchange = () => page.openAddress(new URLSearchParams(classics.value), false);
  for (const input of sizes) input.onchange = () => page.openMode(`${last().layout}-${input.value}`);
  for (const input of tools) {
    input.onchange = () => {
      editing.tool = /** @type {Tool} */ (input.value);
    };
  }

  return {
    showSource() {
      const { id, hash } = page.current.source;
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
    },
    showTool() {
      for (const input of tools) input.checked = input.value === editing.tool;
    },
  };
}
