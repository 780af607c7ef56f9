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
import { askForHint, draftOnShow, say, store } from "./store.js";

/** @import {Target} from "../../trail/input/aiming.js" */
/** @import {Draft, Edit} from "../../trail/model/draft.js" */
/** @import {Park, Point} from "../../trail/model/park.js" */

const ARROW_STEP = 4;

function parkOnShow() {
  const draft = draftOnShow();
  return draft && parkOf(draft);
}

const pickedPost = () => (store.shown.tag === "picked" ? store.shown.post : undefined);

/** With no post, there is nothing to move or erase. */
export const toolInUse = () => (parkOnShow()?.posts.length ? store.state.tool : "draw");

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
      paths: tool === "erase" ? [...park.paths.keys()] : [],
      tap: choose,
      carry: tool === "move" ? carry : undefined,
      drop(post, onto, place) {
        const { shown } = store;
        if (tool === "draw")
          makeEdit(onto === undefined ? ["post", snapped(place), post] : ["paths", [post, onto]]);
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
    else if (key.toLowerCase() === "n") addPost();
    else if (post !== undefined && key.toLowerCase() === "l") makeEdit(["paths", [post, post]]);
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
  const { post } = target;
  const [from, tool] = [pickedPost(), toolInUse()];
  if (tool === "erase") remove(target);
  else if (post === undefined) {
    if (!place) return;
    if (tool === "draw")
      makeEdit(from === undefined ? ["post", snapped(place)] : ["post", snapped(place), from]);
    else if (from !== undefined) makeEdit(["move", from, snapped(place)]);
  } else if (post === from) store.show({ tag: "moved" });
  else if (from !== undefined && tool === "draw") makeEdit(["paths", [from, post]]);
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
