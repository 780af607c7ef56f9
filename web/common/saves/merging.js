/** Taking in another device's games. One gives way only to a game that has made all its moves. */

import { continues } from "../history.js";
import { finishesBut, isFinishedIn } from "./finishes.js";
import { asideId, homeOf, isRemoved, isSameBoard, stageOf } from "./slots.js";

/** @import {Outcome} from "../../storage/record-format.js" */
/** @import {Finish} from "./finishes.js" */
/** @import {GameFacts, Saved, Stage} from "./slots.js" */

/** @typedef {Map<string, any>} Games By id. */

/** In the order of their claim to a slot. @type {(Stage | undefined)[]} */
const STAGES = [undefined, "untouched", "finished", "unfinished"];

/** @param {Saved} game */
const begunOf = ({ begun, played }) => begun ?? played;

/**
 * @param {GameFacts<any>} facts
 * @param {Games} mine Changed in place.
 * @param {Games} theirs
 * @param {[mine: Finish[], theirs: Finish[]]} [finishes]
 * @returns {Outcome[]}
 */
export function mergeGames(facts, mine, theirs, [myFinishes, theirFinishes] = [[], []]) {
  /** Whether the other side finished it, and has since let it go. @type {(id: string, game: Saved, news: Finish[], others: Games) => boolean} */
  const isOver = (id, game, news, others) =>
    !isRemoved(id) &&
    stageOf(facts, game) === "unfinished" &&
    isFinishedIn(news, homeOf(id), facts.boardOf(game), game) &&
    !findCover(facts, others, id, game);
  const [myNews, theirNews] = [
    finishesBut(myFinishes, theirFinishes),
    finishesBut(theirFinishes, myFinishes),
  ];
  const over = [...mine].filter(([id, game]) => isOver(id, game, theirNews, theirs));
  /** A copy that was set aside, and has since been overtaken. @type {(id: string, game: Saved) => boolean} */
  const isStale = (id, game) =>
    !isRemoved(id) &&
    statesOf(facts, theirs, id, game).some(
      ([, other]) => covers(facts, other, game) && !covers(facts, game, other),
    );
  const arriving = [...theirs].filter(([id, game]) => !isOver(id, game, myNews, mine) && !isStale(id, game));
  for (const [id] of over) mine.delete(id);
  /** @type {Outcome["game"][]} */
  const outcomes = [
    ...over.map(() => /** @type {const} */ ("finished")),
    ...arriving.map(([id, game]) => mergeGame(facts, mine, id, game)),
  ];
  return outcomes.flatMap((game) => (game ? [{ game }] : []));
}

/** The states of a game's board in its slot. @type {(facts: GameFacts<any>, games: Games, id: string, game: Saved) => [string, any][]} */
const statesOf = (facts, games, id, game) =>
  [...games].filter(
    ([other, state]) => !isRemoved(other) && homeOf(other) === homeOf(id) && isSameBoard(facts, state, game),
  );

/** The id and the game that holds all of this one's work. @type {(facts: GameFacts<any>, games: Games, id: string, game: Saved) => [string, any] | undefined} */
export const findCover = (facts, games, id, game) =>
  statesOf(facts, games, id, game).find(([, state]) => covers(facts, state, game));

/** Whether the first holds all the work of the second. @param {GameFacts<any>} facts @param {Saved} a @param {Saved} b */
function covers(facts, a, b) {
  /** @type {(one: Saved, other: Saved) => boolean} */
  const goesBeyond = (one, other) => one.done > other.done && continues(one, other);
  if (facts.isFinished(b)) return facts.isFinished(a) ? !goesBeyond(b, a) : goesBeyond(a, b);
  if (facts.isFinished(a)) return b.moves.length === 0 || (continues(a, b) && begunOf(b) <= begunOf(a));
  return continues(a, b) && (a.done > b.done || a.moves.length >= b.moves.length);
}

/**
 * The further of two states of one board, and both of two that differ.
 * @param {GameFacts<any>} facts
 * @param {Games} games
 * @param {string} id
 * @param {Saved} theirs
 * @returns {Outcome["game"]}
 */
function mergeGame(facts, games, id, theirs) {
  const slot = homeOf(id);
  /** @param {Saved} game */
  const keep = (game) => games.set(asideId(facts, "kept", slot, game), game);
  if (isRemoved(id)) {
    if (!games.has(id)) games.set(id, theirs);
    return undefined;
  }
  const ahead = findCover(facts, games, id, theirs);
  if (ahead) {
    games.set(ahead[0], joined(facts, ahead[1], theirs));
    return undefined;
  }
  const behind = statesOf(facts, games, id, theirs).filter(([, game]) => covers(facts, theirs, game));
  if (behind.length > 0) {
    const further = behind.reduce((game, [, other]) => joined(facts, game, other), theirs);
    for (const [other] of behind) games.delete(other);
    if (games.has(slot)) keep(further);
    else games.set(slot, further);
    return "further";
  }

  const mine = games.get(slot);
  const [myStage, theirStage] = [stageOf(facts, mine), stageOf(facts, theirs)];
  const takesSlot = id === slot && outranks(facts, theirs, mine);
  const displaced = takesSlot ? mine : theirs;
  if (takesSlot) games.set(slot, theirs);
  if (stageOf(facts, displaced) === "unfinished") keep(displaced);
  if (theirStage === "untouched" || (theirStage === "finished" && !takesSlot)) return undefined;
  return myStage === "unfinished" ? "beside" : "added";
}

/** The first stands for both attempts from now on, so its finish is the finish of either. @param {GameFacts<any>} facts @param {Saved} game @param {Saved} other */
function joined(facts, game, other) {
  const isLater = stageOf(facts, other) === "unfinished" && (other.begun ?? 0) > (game.begun ?? 0);
  return facts.combine(isLater ? { ...game, begun: other.begun } : game, other);
}

/** Whether the first has the better claim to a slot. @param {GameFacts<any>} facts @param {Saved} a @param {Saved} [b] */
function outranks(facts, a, b) {
  if (!b || !isSameBoard(facts, a, b))
    return STAGES.indexOf(stageOf(facts, a)) > STAGES.indexOf(stageOf(facts, b));
  // A replay comes after the finish that it replays.
  if (facts.isFinished(a)) return begunOf(a) >= begunOf(b);
  return facts.isFinished(b) ? begunOf(a) > begunOf(b) : facts.progressOf(a) > facts.progressOf(b);
}
