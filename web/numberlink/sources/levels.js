/** Levels, one at a time or as a pack. */

import levelPacks from "@built/level-index";
import { formatTime } from "../../common/clock.js";
import { thisFrame } from "../../common/frame.js";
import { lateData, withLateData } from "../../common/late-script.js";
import { isEmbedded } from "../../environment.js";
import { newGame, playOf } from "../model/game.js";
import { findLevel, levelAfter, levelsOf, progressIn } from "../model/levels.js";
import { unpack } from "../model/packed-boards.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { mergeLevels } from "../model/scores.js";
import { isPerfect, strokesIn } from "../model/strokes.js";
import { levelResults, packPlaces } from "../records.js";
import { toFreePlay } from "./free-play.js";
import { UNSCORED } from "./source.js";

/** @import {Level, Pack} from "../model/levels.js" */
/** @import {Onward, Source} from "./source.js" */

/** Large levels have no board here: theirs are in the late script. @type {Pack[]} */
export const PACKS = levelPacks;
export const [LESSONS, FIRST_PACK] = PACKS;

export const firstLesson = () => levelSource(levelsOf(LESSONS)[0]);

/** @param {string} id A source's. */
export const levelWithId = (id) => findLevel(PACKS, id.replace(/^level:/, ""));

/** An embed of one level stays on it. @param {Level} level @returns {Source} */
export function levelSource(level) {
  const { pack, number, key } = level;
  const { lesson, board } = pack.levels[number - 1];
  /** @param {Pack[]} packs */
  const madeFrom = (packs) => ({
    game: newGame(unpack(packs[PACKS.indexOf(pack)].levels[number - 1]), DEFAULT_RULES),
  });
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
    link: `level=${key}`,
    needsAddress: true,
    level,
    deal: () => (board ? madeFrom(PACKS) : withLateData("level", () => madeFrom(lateData().packs))),
    after: () => (isEmbedded ? null : afterLevel(level)),
    brief: (game) => ({
      lesson,
      notice: playOf(game).drawing.length === 0 ? lesson : undefined,
      offer: pack === LESSONS && !isEmbedded ? { label: "Skip lessons", to: skip } : undefined,
    }),
    scoring: {
      ...UNSCORED,
      isTimed: pack !== LESSONS,
      canReplay: true,
      best() {
        const result = levelResults.read()[key];
        return result?.hints === 0 ? result.time : undefined;
      },
      keep(game) {
        const result = {
          time: game.time,
          hints: game.hints,
          strokes: strokesIn(game),
          isPerfect: isPerfect(game),
        };
        levelResults.update((old) => mergeLevels(old, { [key]: result }));
      },
      standing() {
        const { solved, total, time } = progressIn(pack, levelResults.read());
        if (solved < total) return `${solved} of ${total} done in ${pack.title}.`;
        return `${pack.title} is complete${pack === LESSONS ? "" : `, in ${formatTime(time)}`}!`;
      },
    },
  };
}

/** @param {Level} level @returns {Onward | null} */
function afterLevel(level) {
  const next = levelAfter(PACKS, level, levelResults.read());
  if (!next) return toFreePlay("That was the last level.");
  const note = next.pack === level.pack ? undefined : `On to the next pack: ${next.pack.title}.`;
  return { source: levelSource(next), note };
}

/** A pack, at the level that is next. An embed leads through it, and comes back to where it was. @param {Pack} pack */
export function packSource(pack) {
  const levels = levelsOf(pack);
  const next = progressIn(pack, levelResults.read()).next ?? levels[0];
  if (!thisFrame) return levelSource(next);
  const place = packPlaces.at(`${thisFrame.name}:${pack.id}`);
  /** @type {(number: number) => Source} */
  const at = (number) => ({
    ...levelSource(levels[number - 1]),
    after: () => (number < levels.length ? { source: at(number + 1) } : null),
    onShow: () => place.write(number),
  });
  return at(Math.min(levels.length, place.read() || next.number));
}
