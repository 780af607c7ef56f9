/** What an order and its sections are called, on paper and in lists. */

import { DIFFICULTIES, isDifficulty } from "../../numberlink/model/modes.js";
import { supplyOf } from "./supplies.js";

/** @import {Order, Section} from "./order.js" */

export const GAME_NAMES = { pairs: "Path Pairs", trail: "Trail" };

/** "7×7 · Gentle". @param {Section} section */
export function kindOf(section) {
  const { rating, band } = section;
  const level = rating ? `Rating ${rating}` : isDifficulty(band) && DIFFICULTIES[band];
  return [supplyOf(section).name, level].filter(Boolean).join(" · ");
}

/** @param {Section} section */
export const headingOf = (section) => section.heading || kindOf(section);

/** @param {Order} order */
export const titleOf = ({ title, sections }) =>
  title || GAME_NAMES[sections.every((section) => supplyOf(section).game === "trail") ? "trail" : "pairs"];
