/** Small numbers packed into characters that can be copied by hand, with a check against slips. */

/** No two look alike. There is a prime number of them, which the check needs. */
const ALPHABET = "23456789ACDEFHJKMNPRTXY";
const BASE = ALPHABET.length;
/** A check character each. Either catches any one wrong character, and any two neighbours swapped. */
const WEIGHTS = [5, 7];
/** Only whole groups are written, so a character too many or too few is caught too. */
const GROUP = 5;
const LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz-";

/** What makes the weighted sum of the digits, and itself, a multiple of the base. @type {(digits: number[], weight: number) => number} */
const checkOf = (digits, weight) =>
  (BASE - digits.reduce((sum, digit) => ((sum + digit) * weight) % BASE, 0)) % BASE;

/** @param {number[]} digits */
const checked = (digits) => WEIGHTS.reduce((all, weight) => all.concat(checkOf(all, weight)), digits);

/** Everything goes into one large number, the first thing lowest, so zeros at the end take no room. */
export class NumeralWriter {
  #value = 0n;
  #place = 1n;

  /** @param {number} choice From 0. @param {number} choices */
  oneOf(choice, choices) {
    this.#value += BigInt(choice) * this.#place;
    this.#place *= BigInt(choices);
  }

  /** @param {unknown} isSo */
  flag(isSo) {
    this.oneOf(isSo ? 1 : 0, 2);
    return Boolean(isSo);
  }

  /** Any number from 0, and shorter for a small one. @param {number} number */
  number(number) {
    let [rest, span] = [number, 1];
    for (; this.flag(rest >= span); span *= 2) rest -= span;
    this.oneOf(rest, span);
  }

  /** @param {string} text Of small letters, digits and hyphens. */
  text(text) {
    this.number(text.length);
    for (const letter of text) this.oneOf(LETTERS.indexOf(letter), LETTERS.length);
  }

  toString() {
    const digits = [...this.#value.toString(BASE)].map((digit) => Number.parseInt(digit, BASE)).reverse();
    while ((digits.length + WEIGHTS.length) % GROUP) digits.push(0);
    return checked(digits)
      .map((digit, at) => `${at > 0 && at % GROUP === 0 ? "-" : ""}${ALPHABET[digit]}`)
      .join("");
  }
}

export class NumeralReader {
  #value;

  /** Null if the check fails. Case, spaces and dashes do not matter. @param {string} typed */
  static of(typed) {
    const digits = [...typed.toUpperCase().replace(/[\s\p{Pd}]/gu, "")].map((sign) => ALPHABET.indexOf(sign));
    const data = digits.slice(0, -WEIGHTS.length);
    const isWhole = digits.length > 0 && digits.length % GROUP === 0 && !digits.includes(-1);
    return isWhole && `${checked(data)}` === `${digits}` ? new NumeralReader(data) : null;
  }

  /** @param {number[]} digits */
  constructor(digits) {
    this.#value = digits.reduceRight((value, digit) => value * BigInt(BASE) + BigInt(digit), 0n);
  }

  get isSpent() {
    return this.#value === 0n;
  }

  /** @param {number} choices */
  oneOf(choices) {
    const choice = this.#value % BigInt(choices);
    this.#value /= BigInt(choices);
    return Number(choice);
  }

  flag() {
    return this.oneOf(2) === 1;
  }

  /** @param {number} most A larger one is a RangeError. */
  number(most) {
    let span = 1;
    while (span <= most + 1 && this.flag()) span *= 2;
    const number = span - 1 + this.oneOf(span);
    if (number > most) throw new RangeError(`${number} is more than ${most}.`);
    return number;
  }

  text() {
    return Array.from({ length: this.number(60) }, () => LETTERS[this.oneOf(LETTERS.length)]).join("");
  }
}
