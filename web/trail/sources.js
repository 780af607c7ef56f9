/** Where Trail's parks come from: the kinds, the quizzes, the daily, the classics, links and the editor. */

import classicParks from "@built/classic-parks";
import starterParks from "@built/starter-parks";
import starterQuizzes from "@built/starter-quizzes";
import { dateToOpen, today } from "../common/days.js";
import { Spares } from "../common/spares.js";
import { isEmbedded } from "../environment.js";
import { engine } from "../worker/engine.js";
import { hideOddForVisit, showsOdd } from "./markers.js";
import { newDraft } from "./model/draft.js";
import { parkFromCode, parkHash, parkToCode, posed } from "./model/link.js";
import { KINDS, kindName, layoutAndSize, QUIZ_KINDS } from "./model/park.js";
import { newRound } from "./model/round.js";
import { parkIn } from "./model/saved.js";
import { verdictOf } from "./model/verdict.js";
import { rounds, settings, spareQuizzes, spares } from "./records.js";

/** @import {Park} from "./model/park.js" */
/** @import {Game} from "./model/saved.js" */
/** @typedef {import("../common/current-game.js").Source<Game>} Source */
/** @typedef {{id: string, title: string, shows: string, park: Park}} Classic `shows` gives the answer away. */

/** @type {Classic[]} */
export const CLASSICS = classicParks;
const ALL_KINDS = [...KINDS, ...QUIZ_KINDS];

/** @type {<T>(list: T[]) => T[]} */
const shuffled = (list) =>
  list
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** Shuffled, since the build gives every size the same run of answers. @type {Record<string, {park: Park}[]>} */
const firstQuizzes = Object.fromEntries(
  QUIZ_KINDS.map((kind) => [kind, shuffled(starterQuizzes[layoutAndSize(kind).size])]),
);
const parks = new Spares(engine, spares, starterParks);
const quizzes = new Spares(engine, spareQuizzes, firstQuizzes);

/** @type {(a: Park, b: Park) => boolean} */
export const isSamePark = (a, b) => parkToCode(a) === parkToCode(b);

/** @param {string} kind @returns {Source} */
function kindSource(kind) {
  const asks = QUIZ_KINDS.includes(kind);
  const [stock, starters] = asks ? [quizzes, firstQuizzes[kind]] : [parks, starterParks[kind]];
  const recipe = { id: kind, op: asks ? "trail.quiz" : "trail.generate", params: layoutAndSize(kind) };
  /** @type {(made: any) => Park} */
  const parkOf = (made) => (asks ? made.park : made);
  return {
    id: kind,
    title: kindName(kind),
    slot: kind,
    hash: `mode=${kind}`,
    // New game never waits: with no spare, one of the starters comes round again.
    next(last) {
      /** @param {unknown} made */
      const fits = (made) => !last || !isSamePark(parkOf(made), parkIn(last));
      return {
        game: newRound(parkOf(stock.take({ ...recipe, fits }) ?? shuffled(starters).find(fits)), asks),
      };
    },
    makeAhead: () => stock.makeAhead(recipe),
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

/** @param {Classic} classic @returns {Source} */
export function classicSource(classic) {
  const following = CLASSICS[(CLASSICS.indexOf(classic) + 1) % CLASSICS.length];
  return {
    id: "classic",
    title: classic.title,
    slot: `classic-${classic.id}`,
    hash: `classic=${classic.id}`,
    isFixed: true,
    needsAddress: true,
    next: () => ({ game: newRound(classic.park, true) }),
    after: () => (isEmbedded ? null : { source: classicSource(following) }),
  };
}

/** @param {Park} park @param {boolean} asksFirst @returns {Source} */
export function linkSource(park, asksFirst) {
  const asks = asksFirst || !verdictOf(park).walkable;
  return {
    id: "shared",
    title: "Shared park",
    slot: `link-${asks ? "ask-" : ""}${parkToCode(park)}`,
    hash: parkHash(park, { asks }),
    isFixed: true,
    needsAddress: true,
    next: () => ({ game: newRound(park, asks) }),
  };
}

/** @type {Source} */
export const EDITOR = {
  id: "editor",
  title: "Your own park",
  slot: "editor",
  hash: "mode=editor",
  needsAddress: true,
  next: () => ({ game: newDraft() }),
};

/** What a site may embed, with the markers as they are now. */
export const listedSources = () =>
  [dailySource(today()), ...ALL_KINDS.map(kindSource), ...CLASSICS.map(classicSource)].map((source) => ({
    ...source,
    hash: posed(source.hash, { hidesOdd: !showsOdd() }),
  }));

/** The shared park that was played last. */
export function lastShared() {
  const [last] = rounds.list((slot) => slot.startsWith("link-"));
  return last && catalogue.ofSave("link-", last.game);
}

/** @param {Game} game */
export const classicOf = (game) =>
  "draft" in game || !game.asks ? undefined : CLASSICS.find(({ park }) => isSamePark(park, game.park));

/** The first that has not been solved. */
function classicToOpen() {
  const sources = CLASSICS.map(classicSource);
  return sources.find(({ slot }) => rounds.stageOf(rounds.read(slot)) !== "finished") ?? sources[0];
}

/** @type {import("../common/game-page.js").Catalogue<Game>} */
export const catalogue = {
  page: "trail",
  usual: () => kindSource(settings.read().kind),
  daily: dailySource,
  atAddress(fields, stageIn) {
    if (fields.get("markers") === "off") hideOddForVisit();
    const [code, id, mode] = ["park", "classic", "mode"].map((name) => fields.get(name));
    const daily = () => dailySource(dateToOpen(fields.get("date"), (date) => stageIn(dailySource(date))));
    const lastPlayed = () => (settings.read().daily ? daily() : catalogue.usual());
    if (code !== null) {
      const read = parkFromCode(code);
      if (read.fault === undefined) return linkSource(read.park, fields.get("ask") === "1");
      return { ...lastPlayed(), fault: `The park in that link cannot be played. ${read.fault}` };
    }
    const classic = CLASSICS.find((classic) => classic.id === id);
    if (classic) return classicSource(classic);
    if (mode === null && id === null) return lastPlayed();
    if (mode === "daily") return daily();
    if (mode === "classic") return classicToOpen();
    if (mode === "editor") return EDITOR;
    if (mode !== null && ALL_KINDS.includes(mode)) return kindSource(mode);
    return { ...lastPlayed(), fault: "That link names no kind of park that Trail has." };
  },
  ofSave(slot, game) {
    if ("draft" in game) return EDITOR;
    if (ALL_KINDS.includes(slot)) return kindSource(slot);
    if (slot.startsWith("daily-")) return dailySource(slot.slice("daily-".length));
    const classic = CLASSICS.find(({ id }) => slot === `classic-${id}`);
    return classic ? classicSource(classic) : linkSource(game.park, game.asks);
  },
  hashOf(game) {
    const [park, classic, hidesOdd] = [parkIn(game), classicOf(game), !showsOdd()];
    if (park.paths.length === 0) return EDITOR.hash;
    return classic
      ? posed(classicSource(classic).hash, { hidesOdd })
      : parkHash(park, { asks: game.asks, hidesOdd });
  },
  remember({ id }) {
    if (id === "daily" || ALL_KINDS.includes(id))
      settings.update((old) => ({ ...old, kind: id === "daily" ? old.kind : id, daily: id === "daily" }));
  },
};
