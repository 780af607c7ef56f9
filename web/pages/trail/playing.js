/** Playing the round that is on show: the question, building, steps, undo and the replay. */

import { Clock } from "../../common/clock.js";
import { nameOfDay, today } from "../../common/days.js";
import { redo, undo } from "../../common/history.js";
import { announceSolved, noteState } from "../../shell/embed.js";
import { sentences } from "../../shell/words.js";
import { walkChoices } from "../../trail/input/aiming.js";
import { pointingGesture, walkGesture } from "../../trail/input/gestures.js";
import { showsOdd } from "../../trail/markers.js";
import { degreeOf, postName } from "../../trail/model/park.js";
import { isFinished, make, positionOf, walkTo } from "../../trail/model/round.js";
import { withClear } from "../../trail/model/scores.js";
import { endOf, isCleared, isDeadEnd, nextPosts, routeOf } from "../../trail/model/walk.js";
import { scores, settings } from "../../trail/records.js";
import { classicOf } from "../../trail/sources.js";
import { river, scenery } from "../../trail/view/scenery.js";
import { soundMove } from "../../trail/view/sounds.js";
import { pathLabel, postLabel, progress, reasonFor, refusal, route } from "../../trail/view/wording.js";
import { Hints } from "./hints.js";

/** @import {Action, Message, Status} from "../../common/status.js" */
/** @import {Target} from "../../trail/input/aiming.js" */
/** @import {Point} from "../../trail/model/park.js" */
/** @import {Scene} from "../../trail/view/park-view.js" */
/** @import {Look} from "../../trail/view/park-svg.js" */
/** @import {Move, Position, Round} from "../../trail/model/round.js" */

const REPLAY_STEP_MS = 380;

export class Playing {
  hints = new Hints(this);
  /** How many steps a replay has shown. @type {number | undefined} */
  #replayed;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #replayTimer;
  /** The post that a new path will start from. @type {number | undefined} */
  #picked;
  /** Never shown: an embed tells its host. It runs from the first move, while the page can be seen. */
  #clock = new Clock();
  #page;
  #status;
  #draw;
  #waysBack;

  /**
   * @param {import("../../common/game-page.js").GamePage<import("../../trail/model/saved.js").Game>} page
   * @param {Status} status
   * @param {() => void} draw
   * @param {(round: Round) => Action[]} waysBack To the editor, if the park came from there.
   */
  constructor(page, status, draw, waysBack) {
    this.#page = page;
    this.#status = status;
    this.#draw = draw;
    this.#waysBack = waysBack;
    document.addEventListener("visibilitychange", () => this.#keepTime());
  }

  get round() {
    const { game } = this.#page.current;
    return game && "park" in game ? game : null;
  }

  /** @param {import("../../common/current-game.js").Opening} [opening] */
  show({ note, actions } = {}) {
    const { round } = this;
    this.#stop();
    this.hints.drop();
    if (!round) return this.#draw();
    this.#clock.time = round.time ?? 0;
    this.#runClock();
    noteState({ solved: isFinished(round), ...resultOf(round) });
    const { date, id, title } = this.#page.current.source;
    const heading = date ? `${nameOfDay(date)}.` : id === "classic" && round.done === 0 && `${title}.`;
    const message = this.#progress(round);
    // So that Yes and No take the same places for every park.
    if (round.asks) this.#status.say({ text: "" });
    this.say({ ...message, text: sentences(note, heading, message.text), actions });
    this.hints.checkRescue();
  }

  leave() {
    this.#keepTime();
    this.#stop();
    this.hints.drop();
  }

  undo() {
    this.play(undo);
  }

  redo() {
    this.play(redo);
  }

  hint() {
    this.hints.give();
  }

  /** @param {Point} point */
  press(point) {
    const { round } = this;
    if (!round) return undefined;
    const position = positionOf(round);
    if (position.stage !== "build")
      return walkGesture(
        point,
        () => positionOf(this.round ?? round),
        (target) => this.choose(target),
      );
    return pointingGesture(point, position.park, {
      paths: newPaths(position),
      tap: (target) => this.choose(target),
      drop: (post, onto) => onto !== undefined && onto !== post && this.#build(post, onto),
    });
  }

  /** @param {Target} target */
  choose({ post, path }) {
    const { round } = this;
    if (!round || this.#replayed !== undefined) return;
    const position = positionOf(round);
    const { stage, park, walk } = position;
    if (path !== undefined) return this.make([stage === "build" ? "remove" : "step", path]);
    if (stage === "build") return this.#pick(round, post);
    if (post === undefined) return;
    if (nextPosts(park, walk, this.#marks(position) === "odd").includes(post))
      return this.play((now) => walkTo(now, post));
    // What went wrong stays to be read, whatever is tapped.
    const isExplained = isDeadEnd(park, walk) || this.hints.isPastRescue;
    if (!isExplained && !isCleared(park, walk) && post !== endOf(park, walk))
      this.say(refusal(position, post));
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    if (key !== "Escape" || this.#picked === undefined) return false;
    this.choose({});
    return true;
  }

  /** @param {Move} move */
  make(move) {
    this.play((round) => make(round, move));
  }

  /** @param {(round: Round) => Round} change */
  play(change) {
    const before = this.round;
    const changed = before && change(before);
    if (!changed || changed === before) return;
    // Same park again, after a clear, is a new round with a new clock.
    if (changed.moves.length === 0) this.#clock.time = 0;
    const isSolve = isFinished(changed) && !changed.counted;
    const round = { ...this.#timed(changed), counted: changed.counted || isSolve };
    const position = positionOf(round);
    const walked = position.built ? 0 : position.walk.steps.length;
    const isBest = isSolve && walked > scores.read().best;
    if (isSolve) scores.update((old) => withClear(old, { walked, hints: round.hints }));
    this.#page.attend();
    this.#page.current.save(round);
    this.#stop();
    this.#runClock();
    this.hints.follow(round);
    this.say(this.hints.message ?? this.#progress(round, isBest));
    this.hints.checkRescue();
    if (round.done > before.done) soundMove(position, isSolve);
    if (isSolve) announceSolved(resultOf(round));
  }

  countHint() {
    const { round } = this;
    if (round && !isFinished(round))
      this.#page.current.save({ ...this.#timed(round), hints: round.hints + 1 });
  }

  /** @param {Message} message */
  say(message) {
    this.#draw();
    const [first, rest] = this.#offers();
    this.#status.say({ ...message, actions: [...first, ...(message.actions ?? []), ...rest] });
  }

  /** @returns {Scene | undefined} */
  scene() {
    const { round } = this;
    if (!round) return undefined;
    const position = positionOf(round);
    const { stage, park, built } = position;
    const { advice } = this.hints;
    const marks = this.#marks(position);
    const walk = { ...position.walk, steps: position.walk.steps.slice(0, this.#replayed) };
    /** @type {Look} */
    const look = { marks, built, advice, withNames: !!advice || round.asks, picked: this.#picked };
    const scene = {
      park,
      ground: () => (hasRiver(round) ? [river()] : [scenery(round.park)]),
      /** @param {Target} target */
      label: ({ post, path = 0 }) =>
        post === undefined
          ? `${pathLabel(park, path, endOf(park, walk))}, ${stage === "build" ? "new, take it away" : "can walk here"}`
          : postLabel(park, look, post),
    };
    if (stage === "build") {
      const choices = [
        ...park.posts.map((_, post) => ({ post })),
        ...newPaths(position).map((path) => ({ path })),
      ];
      return { ...scene, look, choices };
    }
    Object.assign(look, { walk, showLeft: settings.read().showLeft });
    const choices = walkChoices(park, walk, marks === "odd");
    const post = advice?.post ?? endOf(park, walk);
    const advised = choices.find(({ path }) => path !== undefined && path === advice?.path);
    return { ...scene, look, choices, cursor: advised ?? (post === undefined ? choices[0] : { post }) };
  }

  /** While the question is open the posts tell one thing less, until a hint is asked for. @param {Position} position */
  #marks({ stage }) {
    const isOpen = stage === "question";
    if (showsOdd()) return isOpen && !this.hints.hasHelpedToAnswer ? "counts" : "odd";
    return isOpen && this.hints.hasHelpedToAnswer ? "counts" : "names";
  }

  /** @param {Round} round @param {boolean} [isBest] */
  #progress(round, isBest) {
    return progress(round, { showsOdd: showsOdd(), isBest, lesson: classicOf(round)?.shows });
  }

  /** @param {Round} round @param {number | undefined} post */
  #pick(round, post) {
    const from = this.#picked;
    if (from !== undefined && post !== undefined && post !== from) return this.#build(from, post);
    if (from === undefined && post === undefined) return;
    this.#picked = from === undefined ? post : undefined;
    const name = this.#picked !== undefined && postName(round.park, this.#picked);
    this.say(
      name ? { text: `Tap the post that the new path from ${name} leads to.` } : this.#progress(round),
    );
  }

  /** @param {number} from @param {number} to */
  #build(from, to) {
    const { round } = this;
    if (!round) return;
    this.make(["build", from, to]);
    if (this.round !== round) return;
    this.#picked = undefined;
    const text = [from, to].every((post) => degreeOf(round.park, post))
      ? "That is far more paths than it needs. Undo, or tap a new path to take it away."
      : "A post that no path meets need not be visited.";
    this.say({ text, tone: "warning" });
  }

  #stop() {
    clearInterval(this.#replayTimer);
    this.#replayed = this.#picked = undefined;
  }

  /** @param {Round} round */
  #timed(round) {
    return round.time === null ? round : { ...round, time: this.#clock.time };
  }

  #runClock() {
    const { round } = this;
    this.#clock.run(!!round && round.moves.length > 0 && !round.counted && !document.hidden);
  }

  #keepTime() {
    const { round } = this;
    this.#runClock();
    if (round?.moves.length && !round.counted && this.#page.current.isStored())
      this.#page.current.save(this.#timed(round));
  }

  /** @param {Position} position */
  #replay({ park, walk }) {
    this.#replayed = 0;
    this.say({ text: "Replaying your route.", spoken: `${route(park, routeOf(park, walk))}.` });
    this.#replayTimer = setInterval(() => {
      this.#replayed = (this.#replayed ?? 0) + 1;
      if (this.#replayed >= walk.steps.length) this.show();
      else this.#draw();
    }, REPLAY_STEP_MS);
  }

  /** The buttons that come before a message's own, and after. @returns {[Action[], Action[]]} */
  #offers() {
    const { round } = this;
    if (!round) return [[], []];
    if (this.#replayed !== undefined) return [[{ label: "Stop", run: () => this.show() }], []];
    const position = positionOf(round);
    const { stage, park, walk } = position;
    const rest = this.#waysBack(round);
    if (round.asks && !showsOdd() && (isFinished(round) || round.moves[round.done - 1]?.[0] === "answer")) {
      const text = classicOf(round)?.shows ?? reasonFor(round.park);
      rest.unshift({ label: "Why?", run: () => this.say({ text }) });
    }
    if (isCleared(park, walk)) return [[{ label: "Replay", run: () => this.#replay(position) }], rest];
    /** @type {(label: string, answer: boolean) => Action} */
    const answer = (label, answer) => ({ label, primary: true, run: () => this.make(["answer", answer]) });
    if (stage === "question") return [[answer("No", false), answer("Yes", true)], rest];
    if (isDeadEnd(park, walk) && !this.hints.isPastRescue)
      return [[{ label: "Show me why", run: () => this.hint() }], rest];
    const { date = today() } = this.#page.current.source;
    if (date !== today()) rest.push({ label: "Today’s park", run: () => this.#page.whatNext()?.() });
    return [[], rest];
  }
}

/** @param {Round} round */
const resultOf = ({ hints, time }) => (time === null ? { hints } : { hints, time });

/** @param {Position} position */
const newPaths = ({ park, built }) => [...park.paths.keys()].slice(park.paths.length - built);

/** @param {Round} round */
const hasRiver = (round) => ["koenigsberg", "eighth-bridge"].includes(classicOf(round)?.id ?? "");
