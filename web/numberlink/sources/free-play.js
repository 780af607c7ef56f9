/** Free play: endless boards of one style and size. */

import starters from "@built/starter-boards";
import { Spares } from "../../common/spares.js";
import { isEmbedded } from "../../environment.js";
import { engine } from "../../worker/engine.js";
import { newGame } from "../model/game.js";
import { DIFFICULTIES, MODES, recipeFor } from "../model/modes.js";
import { unpack } from "../model/packed-boards.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { bestKey, mergeBests } from "../model/scores.js";
import { bests, choices, games, spares } from "../records.js";
import { UNSCORED } from "./source.js";

/** @import {Board} from "../model/game.js" */
/** @import {Packed} from "../model/packed-boards.js" */
/** @import {Onward, Source} from "./source.js" */

/** @type {Spares<"boards.generate">} */
export const boards = new Spares(
  engine,
  spares,
  Object.fromEntries(
    Object.entries(starters).map(([id, packed]) => [
      id,
      packed.map((/** @type {Packed} */ one) => unpack(one)),
    ]),
  ),
);

/** @param {string} id @param {import("../model/modes.js").Mode} mode @returns {Source} */
function modeSource(id, mode) {
  const recipe = () => recipeFor(mode, isEmbedded ? "any" : choices.read().band);
  /** @param {Board} board */
  const made = (board) => ({ game: newGame(board, { ...DEFAULT_RULES, fill: !mode.relaxed }) });
  return {
    id,
    title: mode.title,
    detail: "Free play",
    slot: id,
    hash: `mode=${id}`,
    deal(isMet) {
      const spare = boards.take(recipe(), (board) => isMet(made(board).game));
      return spare ? made(spare) : { job: boards.makeNow(recipe()), doing: "Making a board…", made };
    },
    stock: {
      suits: (game) => [undefined, game.band].includes(recipe().params.difficulty),
      makeAhead: () => boards.makeAhead(recipe()),
    },
    scoring: {
      ...UNSCORED,
      best: ({ band }) => bests.read()[bestKey(id, band)],
      among: ({ band }) => (band && !mode.difficulty ? `${DIFFICULTIES[band]} boards` : ""),
      keep({ band, time, hints }) {
        if (band && hints === 0) bests.update((old) => mergeBests(old, { [bestKey(id, band)]: time }));
      },
    },
    brief: (game) => ({ notice: game.moves.length === 0 ? mode.rule : undefined }),
  };
}

export const FREE_PLAY = new Map([...MODES].map(([id, mode]) => [id, modeSource(id, mode)]));

/** The mode that was played last, or the smallest long-path boards. */
export function usualMode() {
  const lastPlayed = () => games.list((slot) => FREE_PLAY.has(slot))[0]?.id.replace(/.*:/, "") ?? "long-5";
  return /** @type {Source} */ (FREE_PLAY.get(choices.read().mode) ?? FREE_PLAY.get(lastPlayed()));
}

/** @param {string} reason @returns {Onward | null} */
export function toFreePlay(reason) {
  if (isEmbedded) return null;
  const source = usualMode();
  return { source, note: `${reason} This is free play: ${source.title}.`, skipFinished: true };
}
