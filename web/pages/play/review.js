/** After a finish: what the board needed, and where the player took hints. */

import { LatestRequest } from "../../common/latest-request.js";
import { knownSolution, playOf } from "../../numberlink/model/game.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { count, listed } from "../../shell/words.js";
import { engine } from "../../worker/engine.js";
import { store } from "./store.js";
import { figureOf, openTechnique, TECHNIQUES } from "./techniques.js";

/** @import {Game} from "../../numberlink/model/game.js" */

/** @type {Record<string, string>} */
const OTHER_HELP = { obvious: "Fill in the obvious", check: "Check my work", reveal: "Reveal a path" };

/** @param {Game} game @returns {import("../../common/status.js").Action} */
export const reviewAction = (game) => ({ label: "Review", run: () => openReview(game) });

/** @param {Game} game */
async function openReview(game) {
  const needs = el("div", { "aria-live": "polite" }, el("p", {}, "Working it out…"));
  const dialog = openDialog("Review", el("h3", {}, "What it needed"), needs, el("h3", {}, "Your hints"));
  /** @param {string} code */
  const named = (code) => {
    const technique = TECHNIQUES.find((each) => each.code === code);
    const onclick = () => {
      dialog.close();
      openTechnique(code);
    };
    return technique ? el("button", { onclick }, technique.name) : "";
  };
  dialog.classList.add("review");
  dialog.append(hintsTaken(game));

  const request = new LatestRequest(engine);
  dialog.addEventListener("close", () => request.cancel());
  const [{ puzzle, rules }, solution] = [playOf(game).grid, knownSolution(game)];
  const options = {
    onError: (/** @type {Error} */ { message }) => needs.replaceChildren(el("p", {}, message)),
  };
  // Where cells may stay empty, the known solution is seldom the only one.
  const rated = await (solution && rules.fill
    ? request.ask("boards.rate", { puzzle, rules, solution }, options)
    : request.ask("boards.grade", { puzzle, rules }, options));
  if (rated?.needs)
    needs.replaceChildren(
      el("p", {}, `Rating ${rated.rating} of 5. These techniques are enough, easiest first:`),
      el("div", { class: "chips" }, ...rated.needs.map(named)),
    );
  else if (rated)
    needs.replaceChildren(el("p", {}, "Only a puzzle that is proved to have one solution has a rating."));
}

/** @param {Game} game */
function hintsTaken(game) {
  const { helped = [], hints } = game;
  if (hints === 0) return el("p", {}, "None: it was all your own work.");
  const cells = helped.flatMap(({ cell }) => (cell ? [cell] : []));
  const kinds = [...new Set(helped.map(({ what }) => what))].map((kind) => {
    const times = helped.filter(({ what }) => what === kind).length;
    const name = OTHER_HELP[kind] ?? TECHNIQUES.find(({ code }) => code === kind)?.name ?? "Hint";
    return times > 1 ? `${name} (${times})` : name;
  });
  const words = `${count(hints, "hint")}${kinds.length ? `: ${listed(kinds)}` : ""}.`;
  if (cells.length === 0) return el("p", {}, words);
  const { grid, drawing } = playOf(game);
  const scene = sceneOf(grid.puzzle, drawing, store.source.colours ?? game.colours);
  const title = "The board, with a ring where each hint was taken";
  return figureOf({ ...scene, marks: [{ kind: "target", cells }] }, title, `${words} The rings show where.`);
}
