/** Where Trail's parks come from: the kinds, the daily and links. */

import starters from "@built/starter-parks";
import { dateToOpen, today } from "../common/days.js";
import { Spares } from "../common/spares.js";
import { engine } from "../engine/engine.js";
import { parkFromCode, parkHash, parkToCode } from "./link.js";
import { KINDS, kindName, layoutAndSize } from "./park.js";
import { rounds, settings, spares } from "./records.js";
import { newRound } from "./round.js";

/** @import {Park} from "./park.js" */
/** @typedef {import("../common/current-game.js").Source<import("./round.js").Round>} Source */

const parks = new Spares(engine, spares, starters);

/** @param {string} kind @returns {Source} */
function kindSource(kind) {
  const recipe = { id: kind, op: "trail.generate", params: layoutAndSize(kind) };
  return {
    id: kind,
    title: kindName(kind),
    slot: kind,
    hash: `mode=${kind}`,
    // New game never waits: with no spare, one of the starters comes round again.
    next(last) {
      /** @param {Park} park */
      const fits = (park) => !last || parkToCode(park) !== parkToCode(last.park);
      const others = starters[kind].filter(fits);
      return {
        game: newRound(parks.take({ ...recipe, fits }) ?? others[Math.floor(Math.random() * others.length)]),
      };
    },
    makeAhead: () => parks.makeAhead(recipe),
  };
}

/** @param {string} date @returns {Source} */
function dailySource(date) {
  const isToday = date === today();
  return {
    id: "daily",
    title: isToday ? "Daily park" : `Daily park, ${date}`,
    slot: `daily-${date}`,
    hash: isToday ? "mode=daily" : `mode=daily&date=${date}`,
    date,
    isFixed: true,
    needsAddress: !isToday,
    next: () => ({
      job: engine.request("trail.daily", { date }),
      doing: "Laying out the daily park…",
      failure: "No park could be made.",
      made: (park) => ({ game: newRound(park) }),
    }),
  };
}

/** @type {(park: Park) => Source} */
const linkSource = (park) => ({
  id: "shared",
  title: "Shared park",
  slot: `link-${parkToCode(park)}`,
  hash: parkHash(park),
  isFixed: true,
  needsAddress: true,
  next: () => ({ game: newRound(park) }),
});

export const listedSources = () => [dailySource(today()), ...KINDS.map(kindSource)];

/** The shared park that was played last. */
export function lastShared() {
  const [last] = rounds.list((slot) => slot.startsWith("link-"));
  return last && linkSource(last.game.park);
}

/** @type {import("../common/game-page.js").Catalogue<import("./round.js").Round>} */
export const catalogue = {
  page: "trail",
  usual: () => kindSource(settings.read().kind),
  daily: dailySource,
  atAddress(fields, stageIn) {
    const [code, mode] = [fields.get("park"), fields.get("mode")];
    const daily = () => dailySource(dateToOpen(fields.get("date"), (date) => stageIn(dailySource(date))));
    const lastPlayed = () => (settings.read().daily ? daily() : catalogue.usual());
    if (code !== null) {
      const read = parkFromCode(code);
      if (read.fault === undefined) return linkSource(read.park);
      return { ...lastPlayed(), fault: `The park in that link cannot be played. ${read.fault}` };
    }
    if (mode === null) return lastPlayed();
    if (mode === "daily") return daily();
    return KINDS.includes(mode)
      ? kindSource(mode)
      : { ...lastPlayed(), fault: "That link names no kind of park that Trail has." };
  },
  ofSave: (slot, { park }) =>
    KINDS.includes(slot)
      ? kindSource(slot)
      : slot.startsWith("daily-")
        ? dailySource(slot.slice("daily-".length))
        : linkSource(park),
  hashOf: ({ park }) => parkHash(park),
  remember({ id }) {
    if (id !== "shared")
      settings.update((old) => ({ ...old, kind: id === "daily" ? old.kind : id, daily: id === "daily" }));
  },
};
