/** Everything on the page, drawn from the store. */

import { formatDate } from "../../common/days.js";
import { waitingMessage } from "../../common/game-page.js";
import { Status } from "../../common/status.js";
import { whenChanged } from "../../common/store.js";
import { byId, enable, write } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { count } from "../../shell/words.js";
import { showsOdd } from "../../trail/markers.js";
import { parkHash, posed } from "../../trail/model/link.js";
import { oddPosts } from "../../trail/model/park.js";
import { isSolved, positionOf } from "../../trail/model/round.js";
import { parkIn } from "../../trail/model/saved.js";
import { totalOf } from "../../trail/model/scores.js";
import { isCleared } from "../../trail/model/walk.js";
import { scores, settings } from "../../trail/records.js";
import { EDITOR } from "../../trail/sources.js";
import { ParkView } from "../../trail/view/park-view.js";
import { draftMessage } from "./draft-message.js";
import { editing } from "./editing.js";
import { drawPicker } from "./picker.js";
import { playing } from "./playing.js";
import { roundMessage } from "./round-message.js";
import { currentScene } from "./scene.js";
import { draftOnShow, roundOnShow, store } from "./store.js";

export const isEditing = () => store.source.id === EDITOR.id;

const view = new ParkView(byId("board"), () => (isEditing() ? editing : playing));
const status = new Status(byId("status"), { places: 3, refocus: () => view.focus() });

export function draw() {
  const { game, source, shown } = store;
  const [round, scene] = [roundOnShow(), currentScene()];
  // A drag belongs to the park that it began on.
  forgetDrag(shown.tag === "opened" && shown);
  view.draw(scene, source.slot);
  const message =
    waitingMessage(store) ?? (game && ("draft" in game ? draftMessage(game) : roundMessage(game)));
  status.draw(message ?? { text: "" });
  byId("trail").classList.toggle("is-editing", isEditing());
  byId("board").setAttribute("aria-describedby", isEditing() ? "editor-keys" : "board-keys");
  drawCounts(scene);

  const hasPaths = !!scene?.park.paths.length;
  enable("hint", hasPaths && !(round && isCleared(positionOf(round).park, positionOf(round).walk)));
  enable("share", hasPaths);
  enable("again", round?.done);
  enable("edit", round);
  byId("new").classList.toggle("primary", !!round && isSolved(round));
  const { showLeft, warn } = settings.read();
  const switches = { "show-odd": showsOdd(), "show-left": showLeft, warn, asks: !!draftOnShow()?.asks };
  for (const [id, isOn] of Object.entries(switches)) byId(id, HTMLInputElement).checked = isOn;
  foldRule(showsOdd());
  drawPicker();
  drawPrintLink();
}

const forgetDrag = whenChanged((/** @type {unknown} */ opening) => opening && view.cancelDrag());

/** The help would give the rule away, so it folds when the markers go. */
const foldRule = whenChanged((/** @type {boolean} */ isOpen) => {
  byId("rule", HTMLDetailsElement).open = isOpen;
});

/** @param {import("../../trail/view/park-view.js").Scene} [scene] */
function drawCounts(scene) {
  const { date } = store.source;
  const { best } = scores.read();
  const { clears, unaided } = totalOf(scores.read());
  const counters = {
    "count-paths": scene?.park.paths.length,
    "count-odd": scene?.look.marks === "odd" ? oddPosts(scene.park).length : scene && "?",
    "count-walked": scene && (scene.look.walk?.steps.length ?? 0),
    "count-posts": scene?.park.posts.length,
    "score-best": best ? count(best, "path") : undefined,
    "score-clears": clears,
    "score-unaided": unaided,
    date: date && formatDate(date, { day: "numeric", month: "short" }),
  };
  for (const [id, value] of Object.entries(counters)) write(id, `${value ?? "–"}`);
  byId("odd").hidden = !showsOdd();
  byId("date").hidden = !date;
}

/** One park where it is a particular one, and else a worksheet of its kind. */
function drawPrintLink() {
  const { game, source } = store;
  const isOnePark = game && (source.after || isEditing()) && parkIn(game).paths.length > 0;
  const kind = source.id.includes("-") ? source.id : settings.read().kind;
  const what = isOnePark ? parkHash(parkIn(game), { asks: game.asks }) : `board=${kind}`;
  write("print-name", isOnePark ? "Print park" : "Worksheet");
  byId("print-link", HTMLAnchorElement).href = pageLink(
    "print",
    posed(`game=trail&${what}`, { hidesOdd: !showsOdd() }),
  );
}
