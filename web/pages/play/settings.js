/** The game's own switches in the Menu. */

import { playOf } from "../../numberlink/model/game.js";
import { choices, pencilChoices } from "../../numberlink/records.js";
import { COLOUR_COUNT } from "../../numberlink/view/palette.js";
import { byId } from "../../shell/dom.js";
import { store } from "./store.js";

/** @type {Record<string, {isOn: () => boolean, set: (isOn: boolean) => void}>} */
const SWITCHES = {
  plain: {
    isOn: () => choices.read().plain,
    set: (plain) => choices.update((old) => ({ ...old, plain, lettered: old.lettered && !plain })),
  },
  lettered: {
    isOn: () => choices.read().lettered,
    set: (lettered) => choices.update((old) => ({ ...old, lettered, plain: old.plain && !lettered })),
  },
  numbered: {
    isOn: () => pencilChoices.read().isNumbered,
    set: (isNumbered) => pencilChoices.update((old) => ({ ...old, isNumbered })),
  },
};

export function connectSettings() {
  for (const [id, { isOn, set }] of Object.entries(SWITCHES)) {
    const input = byId(id, HTMLInputElement);
    input.onchange = () => {
      set(input.checked);
      store.changed();
    };
    store.subscribe(() => {
      input.checked = isOn();
    });
  }
}

/** Where pairs share a colour, only their letters tell them apart. @param {import("../../numberlink/model/game.js").Game} game */
export const hasLetters = (game) => !choices.read().plain || playOf(game).grid.labels.length > COLOUR_COUNT;
