/** The editor: posts and paths by pointer or keyboard. */

import { record } from "../../common/history.js";
import { ARROWS } from "../../trail/input/aiming.js";
import { pointingGesture } from "../../trail/input/gestures.js";
import { edited, freePlace, newDraft, parkOf, snapped } from "../../trail/model/draft.js";
import { placeOf } from "../../trail/model/park.js";
import { parkIn } from "../../trail/model/saved.js";
import { layoutFault } from "../../trail/model/validity.js";
import { rounds } from "../../trail/records.js";
import { EDITOR, isSamePark } from "../../trail/sources.js";
import { editInWords } from "../../trail/view/wording.js";
import { askForLength, askForName } from "./labelling.js";
import { askForHint, draftOnShow, say, store } from "./store.js";

/** @import {Target} from "../../trail/input/aiming.js" */
/** @import {Draft, Edit} from "../../trail/model/draft.js" */
/** @import {Park, Point} from "../../trail/model/park.js" */

const ARROW_STEP = 4;

/** @type {Record<string, string>} */
export const TOOL_ADVICE = {
  draw: "Tap the lawn for a post. Tap two posts, or drag between them, for a path.",
  arrow: "Drag from post to post for a one-way path. Tap a path to add its arrow, turn it or take it off.",
  label: "Tap a post to rename it, or a path to give its length.",
  move: "Drag a post, or tap it and then its new place.",
  erase: "Tap a post or a path to remove it.",
};

function parkOnShow() {
  const draft = draftOnShow();
  return draft && parkOf(draft);
}

const pickedPost = () => (store.shown.tag === "picked" ? store.shown.post : undefined);

/** With no post, there is nothing to move or erase. */
export const toolInUse = () => (parkOnShow()?.posts.length ? store.state.tool : "draw");

/** @param {string} tool */
export const chooseTool = (tool) =>
  store.set({ tool, shown: { tag: "said", message: { text: TOOL_ADVICE[tool] } } });

/** Those that the tool can be used on. @param {Park} park */
export const pathsInReach = (park) => (["draw", "move"].includes(toolInUse()) ? [] : [...park.paths.keys()]);

const isDrawing = () => ["draw", "arrow"].includes(toolInUse());

/** A path to a post, or to a new one at that place. @param {number} from @param {number | Point} to */
export function join(from, to) {
  const isOneWay = toolInUse() === "arrow";
  makeEdit(
    typeof to === "number"
      ? [isOneWay ? "arrows" : "paths", [from, to]]
      : ["post", snapped(to), from, isOneWay],
  );
}

/** @param {Target} target */
export function label({ post, path }) {
  const park = parkOnShow();
  if (park && post !== undefined) askForName(park, post, makeEdit);
  else if (park && path !== undefined) askForLength(park, path, makeEdit);
}

/** N works wherever the focus is, since an empty lawn has no post to hold it. True if it did. @param {KeyboardEvent} event */
export function pressNewPost({ key, altKey, ctrlKey, metaKey, target }) {
  const isInDialog = target instanceof Element && target.closest("dialog");
  if (key?.toLowerCase() !== "n" || altKey || ctrlKey || metaKey || isInDialog || !draftOnShow())
    return false;
  addPost();
  return true;
}

/** @type {import("../../trail/view/park-view.js").Use} */
export const editing = {
  press(point) {
    const [park, tool] = [parkOnShow(), toolInUse()];
    if (!park) return undefined;
    /** @type {(post: number, place: Point | undefined) => void} */
    const carry = (post, place) => {
      const carried = place && edited(park, ["move", post, snapped(place)]);
      if (!carried) store.show({ tag: "moved" });
      else if (!layoutFault(carried)) store.show({ tag: "carried", park: carried });
    };
    return pointingGesture(point, park, {
      paths: pathsInReach(park),
      tap: choose,
      carry: tool === "move" ? carry : undefined,
      drop(post, onto, place) {
        const { shown } = store;
        if (isDrawing()) join(post, onto ?? place);
        else if (shown.tag === "carried") makeEdit(["move", post, placeOf(shown.park, post)]);
      },
    });
  },
  choose,
  key({ key, shiftKey }, target) {
    const { post } = target;
    const arrow = ARROWS[key];
    const isCarried = shiftKey || (toolInUse() === "move" && post === pickedPost());
    if (key === "Delete" || key === "Backspace") remove(target);
    else if (key === "Escape") store.show({ tag: "moved" });
    else if (key === "F2") label(target);
    else if (post !== undefined && key.toLowerCase() === "l") join(post, post);
    else if (post !== undefined && arrow && isCarried) nudge(post, arrow);
    else return false;
    return true;
  },
};

/** @param {Edit} edit */
export function makeEdit(edit) {
  const before = parkOnShow();
  if (!before) return;
  const park = edited(before, edit);
  const fault = layoutFault(park);
  if (fault) {
    const text = fault.endsWith("overlap.")
      ? "That is too near another post."
      : `That would not fit. ${fault}`;
    return say({ text, tone: "bad" });
  }
  const newPost = edit[0] === "post" ? before.posts.length : undefined;
  store.set({ tool: toolInUse() });
  changeDraft((draft) => record(draft, edit), { spoken: editInWords(before, park, edit), newPost });
}

/** @param {(draft: Draft) => Draft} change @param {{spoken?: string, newPost?: number}} [news] */
export function changeDraft(change, news) {
  const before = draftOnShow();
  const draft = before && change(before);
  if (draft && draft !== before) store.play(draft, { tag: "moved", ...news });
}

export function addPost() {
  const park = parkOnShow();
  if (park) makeEdit(["post", freePlace(park)]);
}

/** A walk if there is one, and else the paths that would give one. */
export async function hintAtDraft() {
  const park = parkOnShow();
  const answer = park?.paths.length && (await askForHint("trail.verdict", { park }));
  if (answer) store.show({ tag: "answer", answer });
}

/** The park that was in the editor is kept. @param {Park} park @param {string} [note] */
export function openInEditor(park, note) {
  const drawn = rounds
    .list((slot) => slot === store.slotOf(EDITOR))
    .find(({ game }) => isSamePark(parkIn(game), park));
  if (drawn) store.resume(drawn.id, EDITOR);
  else store.begin(newDraft(park), { source: EDITOR, note });
}

/** @param {Target} target @param {Point} [place] Where the tap was. */
function choose(target, place) {
  const { post, path } = target;
  const [from, tool] = [pickedPost(), toolInUse()];
  if (tool === "erase") remove(target);
  else if (tool === "label") label(target);
  else if (path !== undefined) makeEdit(["turn", path]);
  else if (post === undefined) {
    if (!place) return;
    if (from === undefined && isDrawing()) makeEdit(["post", snapped(place)]);
    else if (from !== undefined && isDrawing()) join(from, place);
    else if (from !== undefined) makeEdit(["move", from, snapped(place)]);
  } else if (post === from) store.show({ tag: "moved" });
  else if (from !== undefined && isDrawing()) join(from, post);
  else store.show({ tag: "picked", post });
}

/** @param {number} post @param {Point} arrow */
function nudge(post, [dx, dy]) {
  const [park, picked] = [parkOnShow(), pickedPost()];
  if (!park) return;
  const [x, y] = placeOf(park, post);
  const place = snapped([x + ARROW_STEP * dx, y + ARROW_STEP * dy]);
  if (place[0] !== x || place[1] !== y) makeEdit(["move", post, place]);
  const { shown } = store;
  const spoken = shown.tag === "moved" ? shown.spoken : shown.tag === "said" ? shown.message.text : undefined;
  if (picked !== undefined) store.show({ tag: "picked", post: picked, spoken });
}

/** @param {Target} target */
function remove({ post, path }) {
  if (post !== undefined) makeEdit(["remove-post", post]);
  else if (path !== undefined) makeEdit(["remove-path", path]);
}
