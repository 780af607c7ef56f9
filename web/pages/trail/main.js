/** Trail's page: wires its controls to the round or the editor's park that is on show, and draws it. */

import { formatDate } from "../../common/days.js";
import { GamePage } from "../../common/game-page.js";
import { Status } from "../../common/status.js";
import { isEmbedded } from "../../environment.js";
import { byId, el, enable, write } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { startPage } from "../../shell/page.js";
import { count } from "../../shell/words.js";
import { chooseMarkers, showsOdd } from "../../trail/markers.js";
import { newDraft } from "../../trail/model/draft.js";
import { EXAMPLE, EXAMPLE_CHOICE } from "../../trail/model/example.js";
import { parkHash, posed } from "../../trail/model/link.js";
import { oddPosts } from "../../trail/model/park.js";
import { isFinished, positionOf, sameParkAgain } from "../../trail/model/round.js";
import { parkIn } from "../../trail/model/saved.js";
import { totalOf } from "../../trail/model/scores.js";
import { isCleared, NO_WALK } from "../../trail/model/walk.js";
import { rounds, scores, settings } from "../../trail/records.js";
import {
  CLASSICS,
  catalogue,
  classicSource,
  EDITOR,
  isSamePark,
  listedSources,
} from "../../trail/sources.js";
import { ParkSvg } from "../../trail/view/park-svg.js";
import { ParkView } from "../../trail/view/park-view.js";
import { RECORD_KINDS } from "../records.js";
import { Editing } from "./editing.js";
import { connectPasting } from "./pasting.js";
import { connectPicker } from "./picker.js";
import { Playing } from "./playing.js";

/** @import {Park} from "../../trail/model/park.js" */

const [showOdd, showLeft, warn, asks] = ["show-odd", "show-left", "warn", "asks"].map((id) =>
  byId(id, HTMLInputElement),
);
const isEditing = () => page.current.source.id === EDITOR.id;
const user = () => (isEditing() ? editing : playing);
const view = new ParkView(byId("board"), user);
const status = new Status(byId("status"), { places: 3, refocus: () => view.focus() });

/** @type {import("../../common/game-page.js").Player} */
const player = {
  show(opening) {
    view.cancelDrag();
    user().show(opening);
  },
  leave: () => user().leave(),
  undo: () => user().undo(),
  redo: () => user().redo(),
  hint: () => user().hint(),
};
/** @type {GamePage<import("../../trail/model/saved.js").Game>} */
const page = new GamePage({
  saves: rounds,
  catalogue,
  status,
  player: () => player,
  warmUp: ["trail.hint", { park: EXAMPLE, walk: NO_WALK }],
  clearing: {
    title: "Clear Trail’s data?",
    message:
      "Your best, your clears, your walks, the parks that you drew and these options go. Path Pairs and the solver keep theirs.",
    action: "Clear",
  },
  onChange() {
    picker.showSource();
    draw();
  },
});
/** @type {Playing} */
const playing = new Playing(page, status, draw, ({ park }) => {
  const draft = page.current.source.id === "shared" && !isEmbedded && rounds.read(EDITOR.slot);
  return draft && isSamePark(parkIn(draft), park) ? [{ label: "Edit", run: () => openInEditor(park) }] : [];
});
/** @type {Editing} */
const editing = new Editing(page, status, draw);
const picker = connectPicker(page, editing);

function draw() {
  const { game, source } = page.current;
  const { round } = playing;
  const scene = user().scene();
  view.draw(scene, source.slot);
  byId("trail").classList.toggle("is-editing", isEditing());
  byId("board").setAttribute("aria-describedby", isEditing() ? "editor-keys" : "board-keys");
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
  };
  for (const [id, value] of Object.entries(counters)) write(id, `${value ?? "–"}`);
  byId("odd").hidden = !showsOdd();
  byId("date").hidden = !source.date;
  if (source.date) write("date", formatDate(source.date, { day: "numeric", month: "short" }));

  const hasPaths = !!scene?.park.paths.length;
  page.showButtons();
  enable("hint", hasPaths && !(round && isCleared(positionOf(round).park, positionOf(round).walk)));
  enable("share", hasPaths);
  enable("again", round?.done);
  enable("edit", round);
  byId("new").classList.toggle("primary", !!round && isFinished(round));
  picker.showTool();
  showOptions();
  showPrintLink(game);
}

function showOptions() {
  // The help would give the rule away, so it folds when the markers go.
  if (showOdd.checked !== showsOdd()) byId("rule", HTMLDetailsElement).open = showsOdd();
  showOdd.checked = showsOdd();
  showLeft.checked = settings.read().showLeft;
  warn.checked = settings.read().warn;
  asks.checked = !!editing.draft?.asks;
}

/** One park where it is a particular one, and else a worksheet of its kind. @param {typeof page.current.game} game */
function showPrintLink(game) {
  const { id, isFixed } = page.current.source;
  const isOnePark = game && (isFixed || isEditing()) && parkIn(game).paths.length > 0;
  const kind = id.includes("-") ? id : settings.read().kind;
  const what = isOnePark ? parkHash(parkIn(game), { asks: game.asks }) : `board=${kind}`;
  write("print-name", isOnePark ? "Print park" : "Worksheet");
  byId("print-link", HTMLAnchorElement).href = pageLink(
    "print",
    posed(`game=trail&${what}`, { hidesOdd: !showsOdd() }),
  );
}

/** The park that was in the editor is kept. @param {Park} park */
function openInEditor(park) {
  const drawn = rounds
    .list((slot) => slot === EDITOR.slot)
    .find(({ game }) => isSamePark(parkIn(game), park));
  if (!drawn) rounds.write(EDITOR.slot, newDraft(park));
  page.current.resume(drawn?.id ?? EDITOR.slot, EDITOR);
}

showLeft.onchange = warn.onchange = () => {
  settings.update((old) => ({ ...old, showLeft: showLeft.checked, warn: warn.checked }));
  draw();
  playing.hints.checkRescue();
};
showOdd.onchange = () => {
  chooseMarkers(showOdd.checked);
  byId("rule", HTMLDetailsElement).open = showOdd.checked;
  player.leave();
  player.show({});
};
asks.onchange = () => editing.change((draft) => ({ ...draft, asks: asks.checked }));
byId("again").onclick = () => playing.play(sameParkAgain);
byId("edit").onclick = () => playing.round && openInEditor(positionOf(playing.round).park);
connectPasting(isEditing, (park, note) => {
  if (!isEditing()) page.current.open(EDITOR);
  editing.edit(["park", park], note);
});
scores.subscribe(draw);
settings.subscribe(draw);

const example = new ParkSvg(EXAMPLE);
example.show({ ...EXAMPLE_CHOICE, marks: "odd", withNames: true });
byId("example").append(example.svg);

/** @param {HTMLElement} link @param {string} hash */
function leadToBoard(link, hash) {
  link.setAttribute("href", pageLink("trail", hash));
  link.onclick = () => scrollTo(0, 0);
  return link;
}
leadToBoard(byId("try-example"), parkHash(EXAMPLE));
byId("classics").append(
  ...CLASSICS.map((classic) =>
    el("li", {}, leadToBoard(el("a", {}, classic.title), classicSource(classic).hash), `. ${classic.shows}`),
  ),
);

startPage({
  kinds: RECORD_KINDS,
  embeds: () => page.embeds("This park", listedSources()).filter(({ hash }) => hash !== EDITOR.hash),
});
page.start();
