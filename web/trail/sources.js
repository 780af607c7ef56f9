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
import { isSolved, newRound } from "./model/round.js";
import { parkIn } from "./model/saved.js";
import { verdictOf } from "./model/verdict.js";
import { rounds, settings, spareQuizzes, spares } from "./records.js";

/** @import {Park} from "./model/park.js" */
/** @import {Result} from "../worker/requests.js" */
/** @import {Game} from "./model/saved.js" */
/** @typedef {import("../common/source.js").Source<Game>} Source */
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

/** Shuffled, since the build gives every size the same run of answers. */
const firstQuizzes = Object.fromEntries(
  QUIZ_KINDS.map((kind) => [kind, shuffled(starterQuizzes[layoutAndSize(kind).size])]),
);
/** @type {Spares<"trail.generate">} */
const parks = new Spares(engine, spares, starterParks);
/** @type {Spares<"trail.quiz">} */
const quizzes = new Spares(engine, spareQuizzes, firstQuizzes);

/** @type {(a: Park, b: Park) => boolean} */
export const isSamePark = (a, b) => parkToCode(a) === parkToCode(b);

/** @param {string} kind @returns {Source} */
function kindSource(kind) {
  const params = layoutAndSize(kind);
  const dealing = QUIZ_KINDS.includes(kind)
    ? fromStock(quizzes, { id: kind, op: "trail.quiz", params }, firstQuizzes[kind], ({ park }) =>
        newRound(park, true),
      )
    : fromStock(parks, { id: kind, op: "trail.generate", params }, starterParks[kind], (park) =>
        newRound(park),
      );
  return { id: kind, title: kindName(kind), slot: kind, hash: `mode=${kind}`, ...dealing };
}

/**
 * New game never waits: with no spare, one of the starters comes round again.
 * @template {import("../common/spares.js").Generator} Name
 * @param {Spares<Name>} stock
 * @param {import("../common/spares.js").Recipe<Name>} recipe
 * @param {Result<Name>[]} starters
 * @param {(made: Result<Name>) => Game} roundOf
 * @returns {Pick<Source, "deal" | "stock">}
 */
const fromStock = (stock, recipe, starters, roundOf) => ({
  deal(isMet, last) {
    const spare = stock.take(recipe, (made) => isMet(roundOf(made)));
    if (spare) return { game: roundOf(spare) };
    const others = shuffled(starters.map(roundOf)).filter(
      (game) => !last || !isSamePark(parkIn(game), parkIn(last)),
    );
    return { game: others.find((game) => !isMet(game)) ?? others[0] };
  },
  stock: { suits: () => true, makeAhead: () => stock.makeAhead(recipe) },
});

/** Where New game leads from a fixed park. */
const toUsualKind = () => (isEmbedded ? null : { source: catalogue.usual(), skipFinished: true });

/** @param {string} date @returns {Source} */
function dailySource(date) {
  const isToday = date === today();
  return {
    id: "daily",
    title: isToday ? "Daily park" : `Daily park, ${date}`,
    slot: `daily-${date}`,
    hash: isToday ? "mode=daily" : `mode=daily&date=${date}`,
    date,
    needsAddress: !isToday,
    deal: () => ({
      job: engine.request("trail.daily", { date }),
      doing: "Laying out the daily park…",
      failure: "No park could be made.",
      made: (park) => ({ game: newRound(park) }),
    }),
    after: () => (date === today() ? toUsualKind() : { source: dailySource(today()) }),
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
    needsAddress: true,
    deal: () => ({ game: newRound(classic.park, true) }),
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
    needsAddress: true,
    deal: () => ({ game: newRound(park, asks) }),
    after: toUsualKind,
  };
}

/** @type {Source} */
export const EDITOR = {
  id: "editor",
  title: "Your own park",
  slot: "editor",
  hash: "mode=editor",
  needsAddress: true,
  deal: () => ({ game: newDraft() }),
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
  /** @param {Game | null} game */
  const isOpen = (game) => !game || !("park" in game && isSolved(game));
  return sources.find(({ slot }) => isOpen(rounds.read(slot))) ?? sources[0];
}

/** @type {import("../common/source.js").Catalogue<Game>} */
export const catalogue = {
  page: "trail",
  usual: () => kindSource(settings.read().kind),
  atAddress(fields, stageIn) {
    if (fields.get("markers") === "off") hideOddForVisit();
    const [code, id, mode] = ["park", "classic", "mode"].map((name) => fields.get(name));
    const daily = () => dailySource(dateToOpen(fields.get("date"), (date) => stageIn(dailySource(date))));
    const lastPlayed = () => (settings.read().daily ? daily() : catalogue.usual());
    if (code !== null) {
      const read = parkFromCode(code);
      if (read.fault === undefined) return { source: linkSource(read.park, fields.get("ask") === "1") };
      return { source: lastPlayed(), fault: `The park in that link cannot be played. ${read.fault}` };
    }
    const classic = CLASSICS.find((classic) => classic.id === id);
    if (classic) return { source: classicSource(classic) };
    if (mode === null && id === null) return { source: lastPlayed() };
    if (mode === "daily") return { source: daily() };
    if (mode === "classic") return { source: classicToOpen() };
    if (mode === "editor") return { source: EDITOR };
    if (mode !== null && ALL_KINDS.includes(mode)) return { source: kindSource(mode) };
    return { source: lastPlayed(), fault: "That link names no kind of park that Trail has." };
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
  remember({ id }, isVisit) {
    if ((id === "daily" && !isVisit) || ALL_KINDS.includes(id))
      settings.update((old) => ({ ...old, kind: id === "daily" ? old.kind : id, daily: id === "daily" }));
  },
};
