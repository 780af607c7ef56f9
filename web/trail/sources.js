/** Where Trail's parks come from: the kinds, the postman, the quizzes, the daily, the classics, links and the editor. */

import classicParks from "@built/classic-parks";
import starterParks from "@built/starter-parks";
import starterQuizzes from "@built/starter-quizzes";
import starterRounds from "@built/starter-rounds";
import { dateFault, dateToOpen, formatDate, today } from "../common/days.js";
import { Spares } from "../common/spares.js";
import { isEmbedded } from "../environment.js";
import { engine } from "../worker/engine.js";
import { followLesson, lessonPosing, setByLink } from "./lesson.js";
import { newDraft } from "./model/draft.js";
import { parkFromCode, parkHash, parkToCode, posed } from "./model/link.js";
import {
  ALL_KINDS,
  capitalised,
  kindName,
  LAYOUTS,
  layoutAndSize,
  POSTMAN_KINDS,
  QUIZ_KINDS,
} from "./model/park.js";
import { isSolved, newPostmanRound, newRound } from "./model/round.js";
import { parkIn, parkOnShow, posingOf } from "./model/saved.js";
import { verdictOf } from "./model/verdict.js";
import { rounds, settings, sparePostman, spareQuizzes, spares } from "./records.js";

/** @import {Park} from "./model/park.js" */
/** @import {Result} from "../worker/requests.js" */
/** @import {Game} from "./model/saved.js" */
/** @typedef {import("../common/source.js").Source<Game>} Source */
/** @typedef {{id: string, title: string, shows: string, park: Park}} Classic `shows` gives the answer away. */

/** @type {Classic[]} */
export const CLASSICS = classicParks;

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
const firstRounds = Object.fromEntries(
  POSTMAN_KINDS.map((kind) => [kind, starterRounds[layoutAndSize(kind).size]]),
);
/** @type {Spares<"trail.postman">} */
const postman = new Spares(engine, sparePostman, firstRounds);
/** @type {Spares<"trail.generate">} */
const parks = new Spares(engine, spares, starterParks);
/** @type {Spares<"trail.quiz">} */
const quizzes = new Spares(engine, spareQuizzes, firstQuizzes);

/** @type {(a: Park, b: Park) => boolean} */
export const isSamePark = (a, b) => parkToCode(a) === parkToCode(b);

/** @param {string} kind @returns {Source} */
export function kindSource(kind) {
  const { layout, size } = layoutAndSize(kind);
  const names = { title: LAYOUTS[layout], detail: capitalised(size) };
  return { id: kind, ...names, slot: kind, hash: `mode=${kind}`, ...dealing(kind) };
}

/** @param {string} id A kind. */
function dealing(id) {
  const params = layoutAndSize(id);
  if (params.layout === "quiz")
    return fromStock(quizzes, { id, op: "trail.quiz", params }, firstQuizzes[id], ({ park }) =>
      newRound(park, true),
    );
  if (params.layout === "postman")
    return fromStock(postman, { id, op: "trail.postman", params }, firstRounds[id], newPostmanRound);
  return fromStock(parks, { id, op: "trail.generate", params }, starterParks[id], (park) => newRound(park));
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

/** @param {string} date */
const nameOfDate = (date) => formatDate(date, { day: "numeric", month: "long", year: "numeric" });

/** @param {string} date @returns {Source} */
export function dailySource(date) {
  const isToday = date === today();
  return {
    id: "daily",
    title: "Daily park",
    detail: nameOfDate(date),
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

/** A link does not say how short the round can be, since that must be proved. @param {Park} park @returns {Source} */
export const postmanSource = (park) => ({
  id: "shared",
  title: "The postman",
  detail: "Shared park",
  slot: `link-postman-${parkToCode(park)}`,
  hash: parkHash(park, { postman: true }),
  needsAddress: true,
  deal: () => ({
    job: engine.request("trail.inspect", { park }),
    doing: "Working out the shortest round…",
    failure: "The postman cannot be played here.",
    made: ({ length }) => ({ game: newPostmanRound({ park, shortest: length }) }),
  }),
  after: toUsualKind,
});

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
  [
    dailySource(today()),
    ...ALL_KINDS.map((kind) => {
      const { layout, size } = layoutAndSize(kind);
      return { title: kindName(kind), hash: `mode=${kind}`, style: LAYOUTS[layout], size: capitalised(size) };
    }),
    ...CLASSICS.map(classicSource).map(({ title, hash }) => ({
      title,
      hash,
      style: "Classics",
      size: title,
    })),
  ].map((choice) => ({ ...choice, hash: posed(choice.hash, lessonPosing()) }));

/** @param {Game} game */
export const classicOf = (game) =>
  "draft" in game || !game.asks ? undefined : CLASSICS.find(({ park }) => isSamePark(park, game.park));

/** The first that has not been solved. */
const classicToOpen = () =>
  classicSource(CLASSICS.find((classic) => !isDone(classicSource(classic))) ?? CLASSICS[0]);

/** @param {Source} source */
export function isDone({ slot }) {
  const game = rounds.read(slot);
  return !!game && "park" in game && isSolved(game);
}

/** @type {import("../common/source.js").Catalogue<Game>} */
export const catalogue = {
  page: "trail",
  usual: () => kindSource(settings.read().kind),
  atAddress(fields, stageIn) {
    followLesson(fields);
    const [code, id, mode] = ["park", "classic", "mode"].map((name) => fields.get(name));
    const daily = () => dailySource(dateToOpen(fields.get("date"), (date) => stageIn(dailySource(date))));
    const lastPlayed = () => (settings.read().daily ? daily() : catalogue.usual());
    if (code !== null) {
      const read = parkFromCode(code);
      if (read.fault === undefined && fields.get("postman") === "1")
        return { source: postmanSource(read.park) };
      if (read.fault === undefined) return { source: linkSource(read.park, fields.get("ask") === "1") };
      return { source: lastPlayed(), fault: `The park in that link cannot be played. ${read.fault}` };
    }
    const classic = CLASSICS.find((classic) => classic.id === id);
    if (classic) return { source: classicSource(classic) };
    if (mode === null && id === null) return { source: lastPlayed() };
    if (mode === "daily") return { source: daily(), fault: dateFault(fields.get("date")) };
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
    if (classic) return classicSource(classic);
    return game.shortest === undefined ? linkSource(game.park, game.asks) : postmanSource(game.park);
  },
  hashOf(game) {
    const [park, classic] = [parkOnShow(game), classicOf(game)];
    if (park.paths.length === 0) return EDITOR.hash;
    const isClassic = classic && isSamePark(park, classic.park);
    return posed(isClassic ? classicSource(classic).hash : parkHash(park, posingOf(game)), lessonPosing());
  },
  // What a link has set stays in the address, and so outlasts New game and a reload.
  addressOf: ({ hash, needsAddress }) => ({
    hash: posed(hash, setByLink),
    needsAddress: needsAddress || posed(hash, setByLink) !== hash,
  }),
  remember({ id }, isVisit) {
    if ((id === "daily" && !isVisit) || ALL_KINDS.includes(id))
      settings.update((old) => ({ ...old, kind: id === "daily" ? old.kind : id, daily: id === "daily" }));
  },
};
