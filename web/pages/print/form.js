/** The form, which shows an order. A choice that does not apply is disabled, so nothing moves. */

import { today } from "../../common/days.js";
import { listedPuzzles } from "../../numberlink/editor/list.js";
import { DIFFICULTY_CHOICES } from "../../numberlink/model/modes.js";
import { byId, el, enable, offerChoices, write } from "../../shell/dom.js";
import { mostOf } from "./order.js";
import { SUPPLIES } from "./supplies.js";

/** @import {Order, Supply} from "./order.js" */

/** @param {Order} order @param {Supply} supply */
export function showOrder(order, supply) {
  const { game, board, seed, given } = order;
  for (const input of byId("games").querySelectorAll("input")) input.checked = input.value === game;
  const offered = [...SUPPLIES].filter(
    ([id, other]) => other.game === game && (other.start !== "given" || id === board),
  );
  const groups = [...new Set(offered.map(([, { group }]) => group))].map((label) =>
    el(
      "optgroup",
      { label },
      ...offered.flatMap(([value, { group, name }]) =>
        group === label ? [el("option", { value }, name)] : [],
      ),
    ),
  );
  byId("board").replaceChildren(...groups);
  byId("board", HTMLSelectElement).value = board;
  offerChoices("band", DIFFICULTY_CHOICES, order.band);
  const counts = Array.from({ length: mostOf(supply, seed, given) }, (_, at) => `${at + 1}`);
  offerChoices(
    "count",
    counts.map((count) => [count, count]),
    `${order.count}`,
  );
  byId("title", HTMLInputElement).value = order.title;
  byId("labels", HTMLSelectElement).value = order.labels;
  byId("markers", HTMLInputElement).checked = order.markers !== "off";
  byId("labels-field").hidden = game === "trail";
  byId("markers-field").hidden = game !== "trail";

  // Difficulty, the first level and the last date share one place.
  const start = byId("start", HTMLInputElement);
  const hasStart = supply.start === "level" || supply.start === "date";
  byId("band-field").hidden = hasStart;
  byId("start-field").hidden = start.disabled = !hasStart;
  write("start-name", supply.start === "date" ? "Up to" : "From number");
  Object.assign(
    start,
    supply.start === "date"
      ? { type: "date", min: "", max: today() }
      : { type: "number", min: 1, max: supply.most ?? 1 },
  );
  start.value = hasStart ? seed : "";
  byId("band", HTMLSelectElement).disabled = !supply.hasDifficulty;
  byId("count", HTMLSelectElement).disabled = supply.start === "given";
  enable("remake", supply.start === "seed");
  enable("my-list", listedPuzzles().length);
}

export function formFields() {
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(byId("order", HTMLFormElement))));
  fields.set("markers", byId("markers", HTMLInputElement).checked ? "" : "off");
  return fields;
}
