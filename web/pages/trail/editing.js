/** The editor: posts and paths by pointer or keyboard, with the verdict after every edit. */

import { record, redo, undo } from "../../common/history.js";
import { LatestRequest } from "../../common/latest-request.js";
import { count, listed, sentences } from "../../shell/words.js";
import { ARROWS } from "../../trail/input/aiming.js";
import { pointingGesture } from "../../trail/input/gestures.js";
import { showsOdd } from "../../trail/markers.js";
import { edited, freePlace, parkOf, snapped } from "../../trail/model/draft.js";
import { placeOf, postName } from "../../trail/model/park.js";
import { layoutFault } from "../../trail/model/validity.js";
import { verdictOf } from "../../trail/model/verdict.js";
import { linkSource } from "../../trail/sources.js";
import { pathLabel, postLabel, reasonFor, route } from "../../trail/view/wording.js";
import { engine } from "../../worker/engine.js";

/** @import {Action, Message, Status} from "../../common/status.js" */
/** @import {Target} from "../../trail/input/aiming.js" */
/** @import {Draft, Edit} from "../../trail/model/draft.js" */
/** @import {Park, Path, Point} from "../../trail/model/park.js" */
/** @import {Scene} from "../../trail/view/park-view.js" */
/** @import {Look} from "../../trail/view/park-svg.js" */
/** @typedef {"draw" | "move" | "erase"} Tool */

/** @type {Record<Tool, string>} */
const HOW = {
  draw: "Tap the lawn for a post. Tap two posts, or drag between them, for a path.",
  move: "Drag a post, or tap it and then its new place.",
  erase: "Tap a post or a path to remove it.",
};
const ARROW_STEP = 4;

export class Editing {
  /** @type {Tool} */
  #tool = "draw";
  /** @type {number | undefined} */
  #picked;
  /** The park with a post under the finger, before it is put down. @type {Park | undefined} */
  #preview;
  /** The paths that a hint would add. @type {Path[] | undefined} */
  #planned;
  /** @type {Target | undefined} */
  #cursor;
  #request = new LatestRequest(engine);
  #page;
  #status;
  #draw;

  /**
   * @param {import("../../common/game-page.js").GamePage<import("../../trail/model/saved.js").Game>} page
   * @param {Status} status
   * @param {() => void} draw
   */
  constructor(page, status, draw) {
    this.#page = page;
    this.#status = status;
    this.#draw = draw;
  }

  get draft() {
    const { game } = this.#page.current;
    return game && "draft" in game ? game : null;
  }

  get tool() {
    return this.#tool;
  }

  set tool(tool) {
    this.#tool = tool;
    this.show({ note: HOW[tool] });
  }

  /** @param {{note?: string, spoken?: string, actions?: Action[]}} [opening] */
  show({ note, spoken, actions } = {}) {
    this.leave();
    if (!this.draft) return;
    const park = parkOf(this.draft);
    if (park.paths.length === 0) {
      if (park.posts.length === 0) this.#tool = "draw";
      return this.#say({ text: HOW[this.#tool], spoken, actions });
    }
    const { walkable, fewest } = verdictOf(park);
    const text = walkable ? "There is a walk." : "No walk.";
    const reason =
      showsOdd() && sentences(reasonFor(park), !walkable && `It needs ${count(fewest, "more path")}.`);
    const why = reason ? [] : [{ label: "Why?", run: () => this.#say({ text, detail: reasonFor(park) }) }];
    const detail = sentences(reason, note);
    this.#say({
      text,
      detail,
      spoken,
      tone: walkable ? "good" : "warning",
      actions: [...(actions ?? []), ...why],
    });
  }

  leave() {
    this.#request.cancel();
    this.#picked = this.#preview = this.#planned = undefined;
  }

  undo() {
    this.change(undo);
  }

  redo() {
    this.change(redo);
  }

  /** A walk if there is one, and else the paths that would give one. */
  async hint() {
    const park = this.draft && parkOf(this.draft);
    if (!park?.paths.length) return;
    if (engine.state.status !== "ready") this.#say({ text: "The hint is on its way…" });
    /** @type {{route: number[] | null, add: Path[]} | null} */
    const answer = await this.#request.ask(
      "trail.verdict",
      { park },
      { onError: ({ message }) => this.#say({ text: message, tone: "bad" }) },
    );
    if (!answer) return;
    if (answer.route) return this.#say({ text: `One walk is ${route(park, answer.route)}.` });
    const { add } = answer;
    this.#planned = add;
    this.#say({
      text: `For a walk, join ${listed(add.map((ends) => route(park, ends, " to ")))}. No fewer paths would do.`,
      actions: [{ label: add.length > 1 ? "Add them" : "Add it", run: () => this.edit(["paths", ...add]) }],
    });
  }

  /** @param {Point} point */
  press(point) {
    if (!this.draft) return undefined;
    const park = parkOf(this.draft);
    /** @type {(post: number, place: Point | undefined) => void} */
    const carry = (post, place) => {
      const carried = place && edited(park, ["move", post, snapped(place)]);
      if (!carried || !layoutFault(carried)) this.#preview = carried;
      this.#draw();
    };
    return pointingGesture(point, park, {
      paths: this.#tool === "erase" ? [...park.paths.keys()] : [],
      tap: (target, place) => this.choose(target, place),
      carry: this.#tool === "move" ? carry : undefined,
      drop: (post, onto, place) => {
        if (this.#tool === "draw")
          this.edit(onto === undefined ? ["post", snapped(place), post] : ["paths", [post, onto]]);
        else if (this.#preview) this.edit(["move", post, placeOf(this.#preview, post)]);
      },
    });
  }

  /** @param {Target} target @param {Point} [place] Where the tap was. */
  choose(target, place) {
    const { post } = target;
    const from = this.#picked;
    if (this.#tool === "erase") this.#remove(target);
    else if (post === undefined) {
      if (!place) return;
      if (this.#tool === "draw")
        this.edit(from === undefined ? ["post", snapped(place)] : ["post", snapped(place), from]);
      else if (from !== undefined) this.edit(["move", from, snapped(place)]);
    } else if (post === from) this.show();
    else if (from !== undefined && this.#tool === "draw") this.edit(["paths", [from, post]]);
    else this.#pick(post);
  }

  /** @param {KeyboardEvent} event @param {Target} target */
  key({ key, shiftKey }, target) {
    const { post } = target;
    const arrow = ARROWS[key];
    const isCarried = shiftKey || (this.#tool === "move" && post === this.#picked);
    if (key === "Delete" || key === "Backspace") this.#remove(target);
    else if (key === "Escape") this.show();
    else if (key.toLowerCase() === "n") this.#addPost();
    else if (post !== undefined && key.toLowerCase() === "l") this.edit(["paths", [post, post]]);
    else if (post !== undefined && arrow && isCarried) this.#nudge(post, arrow);
    else return false;
    return true;
  }

  /** @param {Edit} edit @param {string} [note] */
  edit(edit, note) {
    if (!this.draft) return;
    const before = parkOf(this.draft);
    const park = edited(before, edit);
    const fault = layoutFault(park);
    if (fault) {
      this.leave();
      const isCrowded = fault.endsWith("overlap.");
      return this.#say({
        text: isCrowded ? "That is too near another post." : `That would not fit. ${fault}`,
        tone: "bad",
      });
    }
    this.#cursor = edit[0] === "post" ? { post: before.posts.length } : undefined;
    this.change((draft) => record(draft, edit), { note, spoken: editInWords(before, park, edit) });
  }

  /** @param {(draft: Draft) => Draft} change @param {{note?: string, spoken?: string}} [words] */
  change(change, words) {
    const draft = this.draft && change(this.draft);
    if (!draft || draft === this.draft) return;
    this.#page.current.save(draft);
    this.show(words);
  }

  /** @returns {Scene | undefined} */
  scene() {
    if (!this.draft) return undefined;
    const park = this.#preview ?? parkOf(this.draft);
    /** @type {Look} */
    const look = {
      marks: showsOdd() ? "odd" : "names",
      withNames: true,
      picked: this.#picked,
      advice: { add: this.#planned },
    };
    const paths = this.#tool === "erase" ? park.paths.map((_, path) => ({ path })) : [];
    return {
      park,
      look,
      ground: () => [],
      choices: [...park.posts.map((_, post) => ({ post })), ...paths],
      label: ({ post, path = 0 }) =>
        post === undefined ? pathLabel(park, path) : postLabel(park, look, post),
      cursor: this.#cursor,
    };
  }

  /** @param {number} post */
  #pick(post) {
    if (!this.draft) return;
    this.leave();
    this.#picked = post;
    const name = postName(parkOf(this.draft), post);
    if (this.#tool === "move")
      return this.#say({ text: `Tap a new place for ${name}, or use the arrow keys.` });
    this.#say({
      text: `Tap the post that the path from ${name} leads to, or the lawn for a new one.`,
      actions: [{ label: "Add a loop", run: () => this.edit(["paths", [post, post]]) }],
    });
  }

  /** @param {number} post @param {Point} arrow */
  #nudge(post, [dx, dy]) {
    if (!this.draft) return;
    const [x, y] = placeOf(parkOf(this.draft), post);
    const place = snapped([x + ARROW_STEP * dx, y + ARROW_STEP * dy]);
    const picked = this.#picked;
    if (place[0] !== x || place[1] !== y) this.edit(["move", post, place]);
    this.#picked = picked;
    this.#draw();
  }

  #addPost() {
    if (this.draft) this.edit(["post", freePlace(parkOf(this.draft))]);
  }

  /** @param {Target} target */
  #remove({ post, path }) {
    if (post !== undefined) this.edit(["remove-post", post]);
    else if (path !== undefined) this.edit(["remove-path", path]);
  }

  /** @param {Message} message */
  #say(message) {
    const { draft } = this;
    const park = draft && parkOf(draft);
    const play = () => park && this.#page.current.open(linkSource(park, draft.asks));
    const actions = [
      ...(park?.paths.length ? [{ label: "Play", primary: true, run: play }] : []),
      { label: "Add a post", run: () => this.#addPost() },
      ...(message.actions ?? []),
    ];
    this.#draw();
    this.#status.say({ ...message, actions });
  }
}

/** For a screen reader. @type {(before: Park, park: Park, edit: Edit) => string} */
function editInWords(before, park, edit) {
  switch (edit[0]) {
    case "post":
      return `Added post ${postName(park, before.posts.length)}.`;
    case "move":
      return `Post ${postName(park, edit[1])} is ${edit[2][0]} across and ${edit[2][1]} down.`;
    case "paths":
      return `Added: ${pathLabel(park, before.paths.length)}.`;
    case "remove-post":
      return `Removed post ${postName(before, edit[1])}.`;
    case "remove-path":
      return `Removed: ${pathLabel(before, edit[1])}.`;
    case "park":
      return `${count(park.posts.length, "post")} and ${count(park.paths.length, "path")}.`;
  }
}
