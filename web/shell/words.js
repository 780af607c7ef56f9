/** Plurals and lists. */

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const LIST = new Intl.ListFormat("en-GB");

/** "A, B and C". @param {Iterable<string>} words */
export const listed = (words) => LIST.format(words);

/** Those that have something to say, in a row. @param {...(string | false | undefined)} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
