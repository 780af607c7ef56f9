/** The dialog behind the pencil's More: the kinds of help beside a hint. */

import { pathAt } from "../../numberlink/model/drawing.js";
import { playOf } from "../../numberlink/model/game.js";
import { worded } from "../../numberlink/model/hint-words.js";
import { PAGE_THEME, paint } from "../../numberlink/view/palette.js";
import { disc, lettering } from "../../numberlink/view/svg.js";
import { openDialog } from "../../shell/dialog.js";
import { el, svgEl } from "../../shell/dom.js";
import { openHelp } from "../../shell/help.js";
import { checkWork, fillObvious, looksOf, revealPath } from "./hints.js";
import { input } from "./playing.js";
import { store } from "./store.js";

export function offerMore() {
  const { game } = store;
  if (!game || game.run) return;
  const [{ grid, drawing }, looks] = [playOf(game), looksOf(game)];
  const chosen = input.selected
    ? grid.pairAt(pathAt(drawing, input.selected)?.[0] ?? input.selected)
    : undefined;
  const which = chosen === undefined ? "the one with least left to do" : `path {${chosen}}`;
  /** @param {() => void} run */
  const closing = (run) => () => {
    dialog.close();
    run();
  };
  /** @type {(name: string, detail: string, run: () => void) => HTMLElement} */
  const choice = (name, detail, run) =>
    el("li", {}, el("button", { onclick: closing(run) }, name, el("small", {}, detail)));
  // A tap on the board would take the path up, so the pairs are offered here.
  const pairs = grid.labels.map((label, pair) => {
    const dot = svgEl("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" });
    dot.innerHTML = lettering(
      disc([0, 0], 48, looks.isPlain ? "" : label, paint(PAGE_THEME, looks.colours[pair])),
    );
    const onclick = closing(() => revealPath(pair));
    return el("button", { class: "icon-only", "aria-label": `Reveal ${label}`, onclick }, dot);
  });
  const dialog = openDialog(
    "More help",
    el("p", {}, "All but the techniques count as a hint."),
    el(
      "ul",
      { class: "choices" },
      choice("Techniques", "How hard boards are solved, with levels to practise on", () =>
        openHelp("help-techniques"),
      ),
      choice("Check my work", "Says only whether it can be finished", checkWork),
      choice("Fill in the obvious", "Draws everything up to the next real idea", fillObvious),
      choice("Reveal a path", worded(`Draws ${which}. Or choose below`, grid.labels, looks).text, () =>
        revealPath(chosen),
      ),
    ),
    el("div", { class: "chips", role: "group", "aria-label": "The path to reveal" }, ...pairs),
  );
}
