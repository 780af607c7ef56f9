/** Best times and daily results. */

/** @typedef {Record<string, number>} Bests Milliseconds, by "SCORE KEY/DIFFICULTY". */
/** @typedef {{time: number, hints: number}} Result */
/** @typedef {Record<string, Result>} Dailies By the board's own UTC date. */

/** Empty where a time would not compare with others. @type {(source: {scoreKey?: string}, difficulty: string | null) => string} */
export const bestKey = ({ scoreKey }, difficulty) =>
  scoreKey && difficulty ? `${scoreKey}/${difficulty}` : "";

/** @type {(ours: Bests, theirs: Bests) => Bests} */
export const mergeBests = (ours, theirs) => ({
  ...ours,
  ...Object.fromEntries(Object.entries(theirs).filter(([key, time]) => !(ours[key] <= time))),
});

/** A day's first result stands: a second go at a known board is not the same test. @type {(ours: Dailies, theirs: Dailies) => Dailies} */
export const mergeDailies = (ours, theirs) => ({ ...ours, ...theirs, ...ours });
