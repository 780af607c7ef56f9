/** Trail's scores. Each device counts its own clears, so that imports add up and never count one twice. */

/** @typedef {{clears: number, unaided: number}} Tally `unaided` counts the clears without a hint. */
/**
 * @typedef {object} Scores
 * @property {number} best The most paths in a park that was cleared.
 * @property {string} device Names this device's tally, from its first clear.
 * @property {Record<string, Tally>} tallies
 */

/** @type {(a: Tally, b: Tally, how: (a: number, b: number) => number) => Tally} */
const combined = (a, b, how) => ({ clears: how(a.clears, b.clears), unaided: how(a.unaided, b.unaided) });
const NONE = { clears: 0, unaided: 0 };

/** @param {Scores} scores */
export const totalOf = ({ tallies }) =>
  Object.values(tallies).reduce((sum, tally) => combined(sum, tally, (a, b) => a + b), NONE);

/** @type {(mine: Scores, theirs: Scores) => Scores} */
export const mergeScores = (mine, theirs) => {
  const tallies = Object.entries(theirs.tallies).map(([id, tally]) => [
    id,
    combined(mine.tallies[id] ?? NONE, tally, Math.max),
  ]);
  return {
    ...mine,
    best: Math.max(mine.best, theirs.best),
    tallies: { ...mine.tallies, ...Object.fromEntries(tallies) },
  };
};

/** @param {Scores} scores @param {{walked: number, hints: number}} clear */
export function withClear(scores, { walked, hints }) {
  const device = scores.device || Math.random().toString(36).slice(2);
  const tally = combined(
    scores.tallies[device] ?? NONE,
    { clears: 1, unaided: hints ? 0 : 1 },
    (a, b) => a + b,
  );
  return {
    best: Math.max(scores.best, walked),
    device,
    tallies: { ...scores.tallies, [device]: tally },
  };
}

/** Version 1 named no device, and gave equal counts to devices that shared them. @type {(old: Tally & {best: number}) => Scores} */
export const fromVersion1 = ({ best, clears, unaided }) => ({
  best,
  device: "",
  tallies: { [`v1-${best}-${clears}-${unaided}`]: { clears, unaided } },
});
