/** Puzzles from elsewhere: links, pasted text and files. */

import { encodedToEnd } from "../../shell/links.js";
import { sentences } from "../../shell/words.js";
import { engine } from "../../worker/engine.js";
import { newGame } from "../model/game.js";
import { doubtsAboutLink } from "../model/link.js";
import { parseText } from "../model/link-text.js";
import { leftOut, rulesIn } from "../model/puzzle.js";
import { toFreePlay } from "./free-play.js";
import { UNSCORED } from "./source.js";

/** @import {Game} from "../model/game.js" */
/** @import {Source} from "./source.js" */

/** A link's `colours`: one for each pair, where an empty one is the usual. @param {string | null} text */
export const coloursInLink = (text) =>
  text?.split("-").map((digits) => (/^[0-9a-f]{6}$/i.test(digits) ? `#${digits}` : ""));

/**
 * @param {string} text In any form. Only the form of our own links opens without the engine.
 * @param {string[]} [colours]
 * @returns {Source}
 */
export function linkSource(text, colours) {
  const parsed = parseText(text);
  const hash = `puzzle=${encodedToEnd(text)}`;
  if (!parsed) return { ...readSource({ text }, "This link could not be opened."), hash, needsAddress: true };
  const game = { ...newGame(parsed.puzzle, parsed.rules), colours };
  const painted = colours?.join("-").replaceAll("#", "").replace(/-+$/, "");
  const { width, height, title, author } = parsed.puzzle;
  return {
    id: "shared",
    title: title || `${width}×${height} puzzle`,
    detail: author ? `by ${author}` : title && `${width}×${height}`,
    slot: `shared:${game.puzzle}`,
    hash: `puzzle=${encodedToEnd(game.puzzle)}${painted ? `&colours=${painted}` : ""}`,
    colours,
    needsAddress: true,
    deal: () => ({ game, note: doubtsAboutLink(text)[0] }),
    after: () => toFreePlay("That puzzle is kept in My games."),
    scoring: UNSCORED,
  };
}

/**
 * Puzzles that only the engine can read. New and Next lead through them, if there are several.
 * @param {{text: string} | {base64: string}} content
 * @param {string} failure
 * @returns {Source}
 */
export function readSource(content, failure) {
  /** @param {import("../../worker/requests.js").Puzzles} reply */
  function made({ puzzles, errors: [error] }) {
    /** @type {(at: number) => {game: Game, source: Source, note: string}} */
    const madeAt = (at) => {
      const game = newGame(puzzles[at].puzzle, rulesIn(puzzles[at]));
      const hasMore = at + 1 < puzzles.length;
      const source = { ...linkSource(game.puzzle), ...(hasMore && { after: () => madeAt(at + 1) }) };
      const note = sentences(
        ...puzzles[at].notes,
        puzzles.length > 1 &&
          `This is puzzle ${at + 1} of ${puzzles.length}${hasMore ? ": New gives the next" : ""}.`,
        at === 0 && error && leftOut(error),
      );
      return { game, source, note };
    };
    return madeAt(0);
  }
  return {
    id: "shared",
    title: "Shared puzzle",
    slot: "shared:",
    hash: "",
    deal: () => ({
      job: engine.request("editor.read", content),
      doing: "Reading the puzzle…",
      failure,
      made,
    }),
    after: () => null,
    scoring: UNSCORED,
  };
}
