/** The order of the levels, and a player's way through them. */

/** @import {Packed} from "./packed-boards.js" */
/** @import {LevelResults} from "./scores.js" */

/** @typedef {{id: string, title: string, levels: Packed[], technique?: string}} Pack As in `@built/level-packs`. One with a `technique` is for practice. */
/** @typedef {{pack: Pack, number: number, key: string}} Level `key` is "PACK/NUMBER", as in its link. */

/** @type {(pack: Pack) => Level[]} */
export const levelsOf = (pack) =>
  pack.levels.map((_, at) => ({ pack, number: at + 1, key: `${pack.id}/${at + 1}` }));

/** @type {(packs: Pack[], key: string) => Level | undefined} */
export const findLevel = (packs, key) => packs.flatMap(levelsOf).find((level) => level.key === key);

/** @param {Pack} pack @param {LevelResults} results */
export function progressIn(pack, results) {
  const levels = levelsOf(pack);
  const solved = levels.filter(({ key }) => results[key]);
  const unaided = solved.filter(({ key }) => results[key].hints === 0);
  const open = levels.filter(({ key }) => !results[key]);
  // One that was passed over is not put in the way again until the later ones are done.
  const next = open.find(({ number }) => number > (solved.at(-1)?.number ?? 0)) ?? open.at(0);
  const perfect = solved.filter(({ key }) => results[key].isPerfect).length;
  const time = solved.reduce((sum, { key }) => sum + results[key].time, 0);
  return { solved: solved.length, unaided: unaided.length, perfect, time, total: levels.length, next };
}

/**
 * The next unsolved level of its pack, or else simply the next; after a pack, the next pack with any left.
 * @param {Pack[]} packs
 * @param {Level} level
 * @param {LevelResults} results
 */
export function levelAfter(packs, { pack, number }, results) {
  const later = levelsOf(pack).slice(number);
  const laterPacks = packs.slice(packs.indexOf(pack) + 1);
  return (
    later.find(({ key }) => !results[key]) ??
    later.at(0) ??
    laterPacks.map((other) => progressIn(other, results).next).find(Boolean)
  );
}
