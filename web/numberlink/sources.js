/** Where the game's boards come from: free play, the two dailies, levels and links. */

import levelPacks from "@built/level-packs";
import starters from "@built/starter-boards";
import { dateToOpen, dayBefore, isInTime, nameOfDay, today } from "../common/days.js";
import { fetchLateData, lateData } from "../common/late-script.js";
import { Spares } from "../common/spares.js";
import { isEmbedded } from "../environment.js";
import { encodedToEnd } from "../shell/links.js";
import { count, sentences } from "../shell/words.js";
import { engine } from "../worker/engine.js";
import { newGame, playOf } from "./model/game.js";
import { findLevel, levelAfter, levelsOf, progressIn } from "./model/levels.js";
import { doubtsAboutLink, textInLink } from "./model/link.js";
import { parseText } from "./model/link-text.js";
import { MODES, recipeFor } from "./model/modes.js";
import { challengeOn, challengeSide, unpack } from "./model/packed-boards.js";
import { DEFAULT_RULES, leftOut, rulesIn } from "./model/puzzle.js";
import { mergeDailies, mergeLevels, streakFrom } from "./model/scores.js";
import { bests, challenges, choices, dailies, games, levelResults, spares } from "./records.js";

/** @import {Board, Game} from "./model/game.js" */
/** @import {Level, Pack} from "./model/levels.js" */
/** @typedef {import("../common/current-game.js").Source<Game>} Source */
/** @typedef {import("../common/current-game.js").Onward<Game>} Onward */
/** @typedef {Game & {wasOpenedLate?: boolean}} DailyGame */

const boards = new Spares(engine, spares, starters);

/** @param {string} id @param {import("./model/modes.js").Mode} mode @returns {Source} */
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
    scoreKey: id,
    notice: (game) => (game.moves.length === 0 ? mode.rule : undefined),
    next() {
      const spare = boards.take(recipe());
      return spare ? made(spare) : { job: boards.makeNow(recipe()), doing: "Making a board…", made };
    },
    suits: (game) => !!recipe().fits?.({ difficulty: game.band }),
    makeAhead: () => boards.makeAhead(recipe()),
  };
}

export const FREE_PLAY = new Map([...MODES].map(([id, mode]) => [id, modeSource(id, mode)]));

/** The mode of free play that was played last. */
function usual() {
  const lastPlayed = () => games.list((slot) => FREE_PLAY.has(slot))[0]?.id.replace(/.*:/, "") ?? "7x7";
  return /** @type {Source} */ (FREE_PLAY.get(choices.read().mode) ?? FREE_PLAY.get(lastPlayed()));
}

/** @param {string} reason @returns {Onward | null} */
function toFreePlay(reason) {
  if (isEmbedded) return null;
  const source = usual();
  return { source, note: `${reason} This is free play: ${source.title}.`, skipFinished: true };
}

/**
 * @typedef {object} Daily
 * @property {string} id
 * @property {string} title
 * @property {typeof dailies} results
 * @property {(date: string) => number} sideOn
 * @property {(date: string, made: (board: Board) => {game: Game}) => Pick<Source, "slot" | "scoreKey" | "next" | "boardHash">} on
 */

/** @type {Daily} */
const CHALLENGE = {
  id: "challenge",
  title: "Daily challenge",
  results: challenges,
  sideOn: challengeSide,
  on: (date, made) => ({
    slot: `challenge:${date}`,
    scoreKey: `challenge-${challengeSide(date)}`,
    boardHash: `mode=challenge&date=${date}`,
    next() {
      const open = () => made(challengeOn(lateData(), date));
      const words = { doing: "Fetching the challenge…", failure: "The challenge could not be fetched." };
      return lateData() ? open() : { job: fetchLateData(), ...words, made: open };
    },
  }),
};

/** @type {Daily} */
const QUICK = {
  id: "daily",
  title: "Quick daily",
  results: dailies,
  sideOn: () => 9,
  on: (date, made) => ({
    // The generator's version is in the slot, so a new one never meets an old board. One that was begun stays.
    slot:
      games
        .ids()
        .find((id) => id.startsWith("daily:") && id.endsWith(date) && games.read(id)?.moves.length) ??
      `daily:v${starters.daily_version}:${date}`,
    scoreKey: "daily",
    next: () => ({ job: engine.request("boards.daily", { date }), doing: "Making the daily board…", made }),
  }),
};

export const DAILIES = [CHALLENGE, QUICK];

export const streak = () => streakFrom(DAILIES.map(({ results }) => results.read()));

/** @param {DailyGame | null} game */
const isForStreak = (game) => !!game?.date && isInTime(game.date, !game.wasOpenedLate);

/** @param {Daily} daily @param {string} [date] @returns {Source} */
export function dailySource(daily, date = today()) {
  const { id, title, results } = daily;
  const isToday = date === today();
  /** @param {Board} board */
  const made = (board) => ({
    game: { ...newGame({ ...board, date }, DEFAULT_RULES), wasOpenedLate: date < today() },
  });
  return {
    id,
    title,
    detail: nameOfDay(date),
    hash: isToday ? `mode=${id}` : `mode=${id}&date=${date}`,
    date,
    isFixed: true,
    needsAddress: !isToday,
    ...daily.on(date, made),
    notice: (game) =>
      isForStreak(game) ? undefined : "This is a past day’s, so it will not count for the streak.",
    offer: isToday ? undefined : { label: "Play today’s", to: () => ({ source: dailySource(daily) }) },
    after: () => afterDaily(daily, date),
    keepResult(game) {
      const result = { time: game.time, hints: game.hints, isLate: !isForStreak(game) };
      results.update((old) => mergeDailies(old, { [date]: result }));
    },
    result: () => results.read()[date],
    standing() {
      if (results.read()[date]?.isLate) return "It is recorded, but came too late for the streak.";
      return streak().current ? `Streak: ${count(streak().current, "day")}.` : "";
    },
  };
}

/** @param {Daily} daily @param {string} date @returns {Onward | null} */
function afterDaily(daily, date) {
  const isOpen = (/** @type {Daily} */ { results }) => !results.read()[today()];
  if (date !== today() && (isEmbedded || isOpen(daily)))
    return { source: dailySource(daily), note: "This is today’s." };
  const other = !isEmbedded && !isOpen(daily) && DAILIES.find(isOpen);
  if (other) return { source: dailySource(other), note: `This is today’s ${other.title.toLowerCase()}.` };
  return toFreePlay("The next daily comes at midnight UTC.");
}

/** @type {Pack[]} */
export const PACKS = levelPacks;
const [LESSONS, FIRST_PACK] = PACKS;

/** @param {Level} level @returns {Source} */
export function levelSource(level) {
  const { pack, number, key } = level;
  const packed = pack.levels[number - 1];
  const skip = () => ({
    source: levelSource(levelsOf(FIRST_PACK)[0]),
    note: `The lessons stay under Levels, in ${LESSONS.title}.`,
  });
  return {
    id: `level:${key}`,
    title: `Level ${number}`,
    detail: pack.title,
    slot: `level:${key}`,
    hash: `level=${key}`,
    boardHash: `level=${key}`,
    isFixed: true,
    needsAddress: true,
    isUntimed: pack === LESSONS,
    canReplay: true,
    lesson: packed.lesson,
    notice: (game) => (playOf(game).drawing.length === 0 ? packed.lesson : undefined),
    offer: pack === LESSONS && !isEmbedded ? { label: "Skip lessons", to: skip } : undefined,
    next: () => ({ game: newGame(unpack(packed), DEFAULT_RULES) }),
    after() {
      const next = levelAfter(PACKS, level, levelResults.read());
      if (!next) return toFreePlay("That was the last level.");
      return {
        source: levelSource(next),
        note: next.pack === pack ? undefined : `On to the next pack: ${next.pack.title}.`,
      };
    },
    keepResult: ({ time, hints }) =>
      levelResults.update((old) => mergeLevels(old, { [key]: { time, hints } })),
    standing() {
      const { solved, total } = progressIn(pack, levelResults.read());
      return solved === total ? `${pack.title} is complete!` : `${solved} of ${total} done in ${pack.title}.`;
    },
  };
}

/** @param {string} id A source's. */
export const levelWithId = (id) => findLevel(PACKS, id.replace(/^level:/, ""));

/** @param {string} text In any form. Only the form of our own links opens without the engine. @returns {Source} */
export function linkSource(text) {
  const parsed = parseText(text);
  const hash = `puzzle=${encodedToEnd(text)}`;
  if (!parsed) return { ...readSource({ text }, "This link could not be opened."), hash, needsAddress: true };
  const game = newGame(parsed.puzzle, parsed.rules);
  const { width, height, title, author } = parsed.puzzle;
  return {
    id: "shared",
    title: title || `${width}×${height} puzzle`,
    detail: author ? `by ${author}` : title && `${width}×${height}`,
    slot: `shared:${game.puzzle}`,
    hash: `puzzle=${encodedToEnd(game.puzzle)}`,
    isFixed: true,
    needsAddress: true,
    next: () => ({ game, note: doubtsAboutLink(text)[0] }),
    after: () => toFreePlay("That puzzle is kept in My games."),
  };
}

/**
 * Puzzles that only the engine can read. New and Next lead through them, if there are several.
 * @param {{text: string} | {base64: string}} content
 * @param {string} failure
 * @returns {Source}
 */
export function readSource(content, failure) {
  /** @param {{puzzles: import("./model/puzzle.js").Parsed[], errors: {number: number, message: string}[]}} reply */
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
    title: "Reading…",
    slot: "shared:",
    hash: "",
    isFixed: true,
    next: () => ({
      job: engine.request("editor.read", content),
      doing: "Reading the puzzle…",
      failure,
      made,
    }),
  };
}

/** What can be embedded, besides the board on show. @param {Source} current */
export const embeddableSources = (current) => [
  ...(levelWithId(current.id) ? [{ ...current, title: `${current.title} of ${current.detail}` }] : []),
  ...DAILIES.map((daily) => dailySource(daily)),
  ...PACKS.map((pack) => ({ ...levelSource(levelsOf(pack)[0]), title: `Levels: ${pack.title}` })),
  ...FREE_PLAY.values(),
];

/** Boards from links and embeds say nothing of having learnt the game here. */
const isNewcomer = () =>
  choices.read().mode === choices.kind.initial().mode &&
  games.ids().every((id) => /^(shared|embedded):/.test(id)) &&
  [bests, dailies].every((record) => Object.keys(record.read()).length === 0);

/** @param {string} id @param {string | null} date @param {import("../common/game-page.js").StageIn} stageIn */
function sourceWithId(id, date, stageIn) {
  const daily = DAILIES.find((one) => one.id === id);
  if (!daily) return FREE_PLAY.get(id);
  /** @type {DailyGame | null} */
  const yesterdays = games.read(dailySource(daily, dayBefore(today())).slot);
  if (yesterdays?.wasOpenedLate && !date) return dailySource(daily);
  return dailySource(
    daily,
    dateToOpen(date, (day) => stageIn(dailySource(daily, day))),
  );
}

/** @param {import("../common/game-page.js").StageIn} stageIn */
function whereTheyWere(stageIn) {
  const { mode } = choices.read();
  const level = !isEmbedded && (isNewcomer() ? levelsOf(LESSONS)[0] : levelWithId(mode));
  return level ? levelSource(level) : (sourceWithId(mode, null, stageIn) ?? usual());
}

/** @type {import("../common/game-page.js").Catalogue<Game>} */
export const catalogue = {
  page: "index",
  usual,
  atAddress(fields, stageIn) {
    const [text, key, mode] = [textInLink(fields), fields.get("level"), fields.get("mode")];
    if (text !== null) return linkSource(text);
    if (key === null && mode === null) return whereTheyWere(stageIn);
    const level = findLevel(PACKS, key ?? "");
    const source = level ? levelSource(level) : sourceWithId(mode ?? "", fields.get("date"), stageIn);
    const fault = `That link names no ${key === null ? "mode" : "level"} that this game has.`;
    return source ?? { ...whereTheyWere(stageIn), fault };
  },
  ofSave(slot, { date, puzzle }) {
    const [daily, level] = [DAILIES.find(({ id }) => slot.startsWith(`${id}:`)), levelWithId(slot)];
    if (daily && date) return { ...dailySource(daily, date), slot };
    return level ? levelSource(level) : (FREE_PLAY.get(slot) ?? { ...linkSource(puzzle), slot });
  },
  hashOf: (game) => linkSource(game.puzzle).hash,
  remember({ id }) {
    if (id !== "shared" && id !== choices.read().mode) choices.update((old) => ({ ...old, mode: id }));
  },
};
