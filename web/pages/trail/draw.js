/** Everything on the page, drawn from the store. */

import { waitingMessage } from "../../common/game-page.js";
import { Status } from "../../common/status.js";
import { whenChanged } from "../../common/store.js";
import { byId, enable, write } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { isFormal, lessonPosing, showsOdd } from "../../trail/lesson.js";
import { parkHash, posed } from "../../trail/model/link.js";
import { ALL_KINDS, lengthAlong, oddPosts } from "../../trail/model/park.js";
import { isPerfect, isSolved } from "../../trail/model/round.js";
import { parkOnShow, posingOf } from "../../trail/model/saved.js";
import { pathsWalked } from "../../trail/model/walk.js";
import { scores, settings } from "../../trail/records.js";
import { EDITOR } from "../../trail/sources.js";
import { ParkView } from "../../trail/view/park-view.js";
import { amount, worded } from "../../trail/view/vocabulary.js";
import { draftMessage } from "./draft-message.js";
import { editing, toolInUse } from "./editing.js";
import { playing } from "./playing.js";
import { roundMessage } from "./round-message.js";
import { currentScene } from "./scene.js";
import { draftOnShow, roundOnShow, store } from "./store.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Scene} from "../../trail/view/park-view.js" */

export const isEditing = () => store.source.id === EDITOR.id;

export const view = new ParkView(byId("board"), () => (isEditing() ? editing : playing));
const status = new Status(byId("status"), { places: 3, refocus: () => view.focus() });

export function draw() {
  const { game, source, shown } = store;
  const [round, scene] = [roundOnShow(), currentScene()];
  // A drag belongs to the park that it began on.
  forgetDrag(shown.tag === "opened" && shown);
  view.draw(scene, source.slot);
  const message =
    waitingMessage(store) ?? (game && ("draft" in game ? draftMessage(game) : roundMessage(game)));
  status.draw(inWordsOfLesson(message ?? { text: "" }, scene?.park));
  rewordPage(isFormal());
  document.body.classList.toggle("is-editing", isEditing());
  document.body.classList.toggle("is-postman", round?.shortest !== undefined);
  byId("board").setAttribute("aria-describedby", isEditing() ? "editor-keys" : "board-keys");
  drawCounts(scene);

  const hasPaths = !!scene?.park.paths.length;
  enable("hint", hasPaths && !(round && isPerfect(round)));
  enable("share", hasPaths);
  enable("again", round?.done);
  enable("edit", round);
  byId("new").classList.toggle("primary", !!round && isSolved(round));
  const { showLeft, warn } = settings.read();
  const switches = {
    "show-odd": showsOdd(),
    "show-left": showLeft,
    warn,
    formal: isFormal(),
    asks: !!draftOnShow()?.asks,
  };
  for (const [id, isOn] of Object.entries(switches)) byId(id, HTMLInputElement).checked = isOn;
  foldRule(showsOdd());
  for (const input of byId("tools").querySelectorAll("input")) input.checked = input.value === toolInUse();
  drawPrintLinks();
}

/** @type {(message: Message, park?: Scene["park"]) => Message} */
function inWordsOfLesson(message, park) {
  const word = (text = "") => worded(text, park, isFormal());
  const actions = message.actions?.map((action) => action && { ...action, label: word(action.label) });
  return {
    ...message,
    text: word(message.text),
    detail: word(message.detail),
    spoken: word(message.spoken),
    actions,
  };
}

const AS_WRITTEN = new Map(
  [...document.querySelectorAll("[data-words]")].map((element) => [element, element.textContent ?? ""]),
);

const rewordPage = whenChanged((/** @type {boolean} */ isFormal) => {
  for (const [element, text] of AS_WRITTEN) element.textContent = worded(text, null, isFormal);
  byId("board").setAttribute("aria-label", worded("Posts", null, isFormal));
});

const forgetDrag = whenChanged((/** @type {unknown} */ opening) => opening && view.cancelDrag());

/** The help would give the rule away, so it folds when the markers go. */
const foldRule = whenChanged((/** @type {boolean} */ isOpen) => {
  byId("rule", HTMLDetailsElement).open = isOpen;
});

/** @param {Scene} [scene] */
function drawCounts(scene) {
  const [walk, shortest] = [scene?.look.walk, roundOnShow()?.shortest];
  const counters = {
    "count-paths": scene?.park.paths.length,
    "count-odd": scene?.look.marks === "odd" ? oddPosts(scene.park).length : scene && "?",
    "count-walked": scene && (walk ? pathsWalked(walk) : 0),
    "count-posts": scene?.park.posts.length,
    "count-length": scene && walk && amount(lengthAlong(scene.park, walk.steps)),
    "count-shortest": shortest === undefined ? undefined : amount(shortest),
    "score-best": scores.read().best || undefined,
  };
  for (const [id, value] of Object.entries(counters)) write(id, `${value ?? "–"}`);
  byId("odd").hidden = !showsOdd() || shortest !== undefined;
  byId("best").hidden = isEditing() || shortest !== undefined;
}

function drawPrintLinks() {
  const { game, source } = store;
  /** @type {(id: string, what: string) => void} */
  const lead = (id, what) => {
    byId(id, HTMLAnchorElement).href = pageLink("print", posed(`game=trail&${what}`, lessonPosing()));
  };
  const park = game && parkOnShow(game);
  byId("print-park").hidden = !park?.paths.length;
  if (park) lead("print-park", parkHash(park, posingOf(game)));
  lead("print-link", `board=${ALL_KINDS.includes(source.id) ? source.id : settings.read().kind}`);
}
