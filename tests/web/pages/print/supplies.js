import { readAddress } from "../../../../web/pages/print/address.js";

export const SUPPLIES = new Map(
  Object.entries({
    "7x7": { game: "pairs", start: "seed", side: 7, hasDifficulty: true },
    "expert-10": { game: "pairs", start: "seed", side: 10 },
    "levels-6x6": { game: "pairs", start: "level", most: 30 },
    "levels-practice-dead-end": { game: "pairs", start: "level", most: 5 },
    challenge: { game: "pairs", start: "date" },
    own: { game: "pairs", start: "given" },
    "garden-medium": { game: "trail", start: "seed" },
    classics: { game: "trail", start: "level", most: 12, hidesOdd: true },
    "own-parks": { game: "trail", start: "given" },
  }),
);

export const orderAt = (address, stored = []) => readAddress(SUPPLIES, address, () => stored);

/** With these picks in its first section. */
export const picked = (order, picks) => ({
  ...order,
  sections: order.sections.with(0, { ...order.sections[0], picks }),
});
