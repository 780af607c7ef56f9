/** Where the game's boards come from: the modes, the daily and links. */

import starters from "@built/starter-boards";
import { dateToOpen, today } from "../common/days.js";
import { Spares } from "../common/spares.js";
import { engine } from "../engine/engine.js";
import { isEmbedded } from "../environment.js";
import { encodedToEnd } from "../shell/links.js";
import { sentences } from "../shell/words.js";
import { newGame } from "./game.js";
import { doubtsAboutLink, textInLink } from "./link.js";
import { parseText } from "./link-text.js";
import { MODES, recipeFor } from "./modes.js";
import { DEFAULT_RULES, rulesIn } from "./puzzle.js";
import { choices, games, spares } from "./records.js";

/** @import {Board, Game} from "./game.js" */
/** @typedef {import("../common/current-game.js").Source<Game>} Source */

const boards = new Spares(engine, spares, starters);

/** @param {string} id @param {import("./modes.js").Mode} mode @returns {Source} */
function modeSource(id, mode) {
  const recipe = () => recipeFor(mode, isEmbedded ? "any" : choices.read().band);
  /** @param {Board} board */
  const made = (board) => ({ game: newGame(board, { ...DEFAULT_RULES, fill: !mode.relaxed }) });
  return {
    id,
    title: mode.title,
    slot: id,
    hash: `mode=${id}`,
    scoreKey: id,
    next() {
      const spare = boards.take(recipe());
      return spare ? made(spare) : { job: boards.makeNow(recipe()), doing: "Making a board…", made };
    },
    suits: (game) => !!recipe().fits?.({ difficulty: game.band }),
    makeAhead: () => boards.makeAhead(recipe()),
  };
}

/** @param {string} date @returns {Source} */
function dailySource(date) {
  const isToday = date === today();
  // The generator's version is in the slot, so a new one never meets an old board. One that was begun stays.
  const begun = games
    .ids()
    .find((id) => id.startsWith("daily:") && id.endsWith(date) && games.read(id)?.moves.length);
  return {
    id: "daily",
    title: isToday ? "Daily" : `Daily, ${date}`,
    slot: begun ?? `daily:v${starters.daily_version}:${date}`,
    hash: isToday ? "mode=daily" : `mode=daily&date=${date}`,
    scoreKey: "daily",
    date,
    isFixed: true,
    needsAddress: !isToday,
    next: () => ({
      job: engine.request("boards.daily", { date }),
      doing: "Making the daily board…",
      made: (board) => ({ game: newGame(board, DEFAULT_RULES) }),
    }),
  };
}

/** @param {string} text In any form. Only the form of our own links opens without the engine. @returns {Source} */
function linkSource(text) {
  const parsed = parseText(text);
  const game = parsed && newGame(parsed.puzzle, parsed.rules);
  /** @param {{puzzles: import("./puzzle.js").Parsed[]}} reply */
  const made = ({ puzzles: [first, ...more] }) => {
    const read = newGame(first.puzzle, rulesIn(first));
    const others = more.length > 0 && `This is the first of ${more.length + 1} puzzles in the link.`;
    return { game: read, source: linkSource(read.puzzle), note: sentences(...first.notes, others) };
  };
  const words = { doing: "Reading the puzzle…", failure: "This link could not be opened." };
  return {
    id: "shared",
    title: parsed ? `Shared ${parsed.puzzle.width}×${parsed.puzzle.height}` : "Shared puzzle",
    slot: `shared:${game?.puzzle ?? ""}`,
    hash: `puzzle=${encodedToEnd(game?.puzzle ?? text)}`,
    isFixed: true,
    needsAddress: true,
    next: () =>
      game
        ? { game, note: doubtsAboutLink(text)[0] }
        : { job: engine.request("editor.read", { text }), ...words, made },
  };
}

const FREE_PLAY = new Map([...MODES].map(([id, mode]) => [id, modeSource(id, mode)]));

/** What a player can choose from, and embed. */
export const listedSources = () => [...FREE_PLAY.values(), dailySource(today())];

/** The shared puzzle that was played last. */
export function lastShared() {
  const [last] = games.list((slot) => slot.startsWith("shared:"));
  return last && linkSource(last.game.puzzle);
}

/** @type {import("../common/game-page.js").Catalogue<Game>} */
export const catalogue = {
  page: "index",
  usual: () => FREE_PLAY.get(choices.read().mode) ?? /** @type {Source} */ (FREE_PLAY.get("7x7")),
  daily: dailySource,
  atAddress(fields, stageIn) {
    const [text, asked] = [textInLink(fields), fields.get("mode") ?? ""];
    if (text !== null) return linkSource(text);
    const mode = asked === "daily" || FREE_PLAY.has(asked) ? asked : choices.read().mode;
    if (mode === "daily")
      return dailySource(dateToOpen(fields.get("date"), (date) => stageIn(dailySource(date))));
    return FREE_PLAY.get(mode) ?? catalogue.usual();
  },
  ofSave: (slot, game) =>
    FREE_PLAY.get(slot) ?? (game.date ? { ...dailySource(game.date), slot } : linkSource(game.puzzle)),
  hashOf: (game) => linkSource(game.puzzle).hash,
  remember({ id }) {
    if (id !== "shared" && id !== choices.read().mode) choices.update((old) => ({ ...old, mode: id }));
  },
};
