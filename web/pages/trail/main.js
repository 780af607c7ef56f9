/** Trail's page: wires its controls to the round on show, and draws it. */

import { GamePage } from "../../common/game-page.js";
import { doneMoves } from "../../common/history.js";
import { Status } from "../../common/status.js";
import { byId, enable, offerChoices, write } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { startPage } from "../../shell/page.js";
import { count } from "../../shell/words.js";
import { EXAMPLE, EXAMPLE_CHOICE } from "../../trail/example.js";
import { parkHash } from "../../trail/link.js";
import { layoutAndSize, oddPosts } from "../../trail/park.js";
import { ParkView } from "../../trail/park-view.js";
import { ParkPicture } from "../../trail/picture.js";
import { rounds, scores, settings } from "../../trail/records.js";
import { isFinished, sameParkAgain } from "../../trail/round.js";
import { totalOf } from "../../trail/scores.js";
import { catalogue, lastShared, listedSources } from "../../trail/sources.js";
import { RECORD_KINDS } from "../records.js";
import { Playing } from "./playing.js";

const layouts = byId("layout", HTMLSelectElement);
const sizes = byId("sizes").querySelectorAll("input");
const [showLeft, warn] = [byId("show-left", HTMLInputElement), byId("warn", HTMLInputElement)];
const view = new ParkView(byId("board"), (post) => playing.goTo(post));
const status = new Status(byId("status"), { refocus: () => view.focus() });
/** @type {GamePage<import("../../trail/round.js").Round>} */
const page = new GamePage({
  saves: rounds,
  catalogue,
  status,
  player: () => playing,
  warmUp: ["trail.hint", { park: EXAMPLE, walk: [] }],
  clearing: {
    title: "Clear Trail’s data?",
    message:
      "Your best, your clears, your walks and these options go. Path Pairs and the solver keep theirs.",
    action: "Clear",
  },
  onChange,
});
/** @type {Playing} */
const playing = new Playing(page, status, draw);

const lastKind = () => (page.current.source.isFixed ? settings.read().kind : page.current.source.id);

function onChange() {
  const { id } = page.current.source;
  const { layout, size } = layoutAndSize(id);
  const choices = {
    garden: "Garden",
    ring: "Ring",
    daily: "Daily",
    ...(lastShared() && { shared: "Shared" }),
  };
  offerChoices("layout", Object.entries(choices), layout);
  for (const input of sizes) input.checked = input.value === size;
  byId("print-link", HTMLAnchorElement).href = pageLink("print", `game=trail&board=${lastKind()}`);
  draw();
}

function draw() {
  const { round, advice, replayed } = playing;
  const walk = round ? doneMoves(round).slice(0, replayed) : [];
  const cleared = round !== null && isFinished(round);
  const { best } = scores.read();
  const { clears, unaided } = totalOf(scores.read());
  showLeft.checked = settings.read().showLeft;
  warn.checked = settings.read().warn;
  view.draw(round?.park, { walk, advice, showLeft: showLeft.checked });
  byId("board").classList.toggle("with-letters", advice !== undefined);
  const counters = {
    "count-paths": round?.park.paths.length,
    "count-odd": round && oddPosts(round.park).length,
    "count-walked": round && Math.max(0, walk.length - 1),
    "score-best": best ? count(best, "path") : undefined,
    "score-clears": clears,
    "score-unaided": unaided,
  };
  for (const [id, value] of Object.entries(counters)) write(id, `${value ?? "–"}`);
  page.showButtons();
  enable("hint", round && !cleared);
  enable("again", round?.done);
  byId("new").classList.toggle("primary", cleared);
}

layouts.onchange = () => {
  const shared = layouts.value === "shared" && lastShared();
  if (shared) page.current.open(shared);
  else
    page.openMode(layouts.value === "daily" ? "daily" : `${layouts.value}-${layoutAndSize(lastKind()).size}`);
};
for (const input of sizes)
  input.onchange = () => page.openMode(`${layoutAndSize(lastKind()).layout}-${input.value}`);
showLeft.onchange = warn.onchange = () => {
  settings.update((old) => ({ ...old, showLeft: showLeft.checked, warn: warn.checked }));
  draw();
  playing.checkRescue();
};
byId("again").onclick = () => playing.play(sameParkAgain);
scores.subscribe(draw);
settings.subscribe(draw);

const example = new ParkPicture(EXAMPLE);
example.show(EXAMPLE_CHOICE);
byId("example").append(example.svg);
byId("try-example", HTMLAnchorElement).href = pageLink("trail", parkHash(EXAMPLE));
byId("try-example").onclick = () => scrollTo(0, 0);

startPage({ kinds: RECORD_KINDS, embeds: () => page.embeds("This park", listedSources()) });
page.start();
