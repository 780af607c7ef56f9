/** What the board shows, for a round and for the editor's park. */

import { walkChoices } from "../../trail/input/aiming.js";
import { isFormal, showsOdd } from "../../trail/lesson.js";
import { parkOf } from "../../trail/model/draft.js";
import { hasHintForQuestion, newPaths, positionOf } from "../../trail/model/round.js";
import { endOf } from "../../trail/model/walk.js";
import { settings } from "../../trail/records.js";
import { classicOf } from "../../trail/sources.js";
import { river, scenery } from "../../trail/view/scenery.js";
import { worded } from "../../trail/view/vocabulary.js";
import { pathLabel, postLabel } from "../../trail/view/wording.js";
import { pathsInReach } from "./editing.js";
import { store } from "./store.js";

/** @import {Target} from "../../trail/input/aiming.js" */
/** @import {Draft} from "../../trail/model/draft.js" */
/** @import {Round} from "../../trail/model/round.js" */
/** @import {Look} from "../../trail/view/park-svg.js" */
/** @import {Scene} from "../../trail/view/park-view.js" */

export function currentScene() {
  const { game } = store;
  if (!game) return undefined;
  const scene = "draft" in game ? draftScene(game) : roundScene(game);
  return {
    ...scene,
    label: (/** @type {Target} */ target) => worded(scene.label(target), scene.park, isFormal()),
  };
}

/** While the question is open the posts tell one thing less, until a hint is asked for. @param {Round} round */
export function marksOf(round) {
  const isOpen = positionOf(round).stage === "question";
  if (showsOdd()) return isOpen && !hasHintForQuestion(round) ? "counts" : "odd";
  return isOpen && hasHintForQuestion(round) ? "counts" : "names";
}

/** @returns {Pick<Look, "advice" | "picked">} */
function pointedAt() {
  const { shown } = store;
  switch (shown.tag) {
    case "walk-hint":
    case "mistake":
      return { advice: shown.hint };
    case "build-hint":
      return { advice: shown.advice };
    case "picked":
      return { advice: shown.advice, picked: shown.post };
    case "answer":
      return { advice: { add: shown.answer.add } };
    default:
      return {};
  }
}

/** @param {Round} round @returns {Scene} */
function roundScene(round) {
  const position = positionOf(round);
  const { stage, park, built } = position;
  const { shown } = store;
  const { advice, picked } = pointedAt();
  const walk = {
    ...position.walk,
    steps: position.walk.steps.slice(0, shown.tag === "replay" ? shown.steps : undefined),
  };
  /** @type {Look} */
  const look = { marks: marksOf(round), built, advice, picked, withNames: !!advice || round.asks };
  const hasRiver = () => ["koenigsberg", "eighth-bridge"].includes(classicOf(round)?.id ?? "");
  const scene = {
    park,
    look,
    ground: () => [hasRiver() ? river() : scenery(round.park)],
    /** @param {Target} target */
    label: ({ post, path = 0 }) =>
      post === undefined
        ? `${pathLabel(park, path, endOf(park, walk))}, ${stage === "build" ? "new, take it away" : "can walk here"}`
        : postLabel(park, look, post, isFormal()),
  };
  if (stage === "build") return { ...scene, choices: targets(park, newPaths(position)) };
  Object.assign(look, { walk, showLeft: settings.read().showLeft });
  const choices = walkChoices(park, walk, look.marks === "odd");
  const post = advice?.post ?? endOf(park, walk);
  const advised = choices.find(({ path }) => path !== undefined && path === advice?.path);
  return { ...scene, choices, cursor: advised ?? (post === undefined ? choices[0] : { post }) };
}

/** @param {Draft} draft @returns {Scene} */
function draftScene(draft) {
  const { shown } = store;
  const park = shown.tag === "carried" ? shown.park : parkOf(draft);
  /** @type {Look} */
  const look = { marks: showsOdd() ? "odd" : "names", withNames: true, ...pointedAt() };
  return {
    park,
    look,
    ground: () => [],
    choices: targets(park, pathsInReach(park)),
    label: ({ post, path = 0 }) =>
      post === undefined ? pathLabel(park, path) : postLabel(park, look, post, isFormal()),
    cursor: shown.tag === "moved" && shown.newPost !== undefined ? { post: shown.newPost } : undefined,
  };
}

/** Every post, and these paths. @type {(park: Scene["park"], paths: number[]) => Target[]} */
const targets = ({ posts }, paths) => [
  ...posts.map((_, post) => ({ post })),
  ...paths.map((path) => ({ path })),
];
