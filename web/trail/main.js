import { confirmAction, toast } from "../shell/dialog.js";
import { byId } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { request } from "../shell/engine.js";
import { pageLink } from "../shell/links.js";
import { startPage } from "../shell/page.js";
import { copyText } from "../shell/share.js";
import { listenForShortcuts } from "../shell/shortcuts.js";
import { clearGame } from "../shell/storage.js";
import { readHash } from "./address.js";
import { EXAMPLE, EXAMPLE_CHOICE } from "./example.js";
import { Game } from "./game.js";
import { parkHash } from "./link.js";
import { drawPanel, offerOf } from "./panel.js";
import { KINDS, kindName, layoutAndSize } from "./park.js";
import { ParkPicture } from "./picture.js";
import { scores, settings } from "./records.js";
import { redo, sameParkAgain, undo } from "./round.js";
import { dailyOf, dailyToResume, isUnderWay, slotOf, tidy } from "./shelf.js";
import { restock } from "./supply.js";
import { ParkView } from "./view.js";

/** @import {EmbedChoice} from "../shell/embed-dialog.js" */
/** @import {Source} from "./shelf.js" */

startPage({ embeds });

const game = new Game(draw);
const view = new ParkView(byId("board"), goTo);
/** The stored rounds that have been on the board, each watched for another tab's moves. */
const watched = new Set();
let isWarm = false;

openAddress();
connectChoices();
connectButtons();
listenForShortcuts();
showHelp();
scores.subscribe(draw);
settings.subscribe(draw);
addEventListener("hashchange", openAddress);
// A page that comes back from the browser's history has missed other tabs' moves.
addEventListener("pageshow", () => game.catchUp());
if (!isEmbedded) {
  warmUp();
  for (const kind of KINDS) restock(kind);
  tidy(game.source);
}

/** Load the code behind hints in idle time, so that the first is as quick as the rest. */
function warmUp() {
  if (isWarm) return;
  isWarm = true;
  // If this fails, so will a hint, and that is where the player hears of it.
  request("trail.hint", { park: EXAMPLE, walk: [] }, { background: true }).result.catch(() => {});
}

/** @param {number} post */
function goTo(post) {
  game.goTo(post);
  // An embed starts the engine only once it is played, and for a fixed park not even then.
  if (game.source.is === "kind" && game.round?.walk.length) warmUp();
}

function draw() {
  const { round, advice, replayed, source } = game;
  const walk = replayed === undefined ? round?.walk : round?.walk.slice(0, replayed);
  view.draw(round?.park, { walk: walk ?? [], advice, showLeft: settings.read().showLeft });
  byId("board").classList.toggle("with-letters", advice !== undefined);
  byId("trail").classList.toggle("is-fixed", source.is !== "kind");
  byId("print-link", HTMLAnchorElement).href = pageLink("print", `game=trail&board=${currentKind()}`);
  drawPanel(game);
  if (!watched.has(JSON.stringify(source))) slotOf(source).subscribe(() => game.catchUp());
  watched.add(JSON.stringify(source));
}

function currentKind() {
  return game.source.is === "kind" ? game.source.kind : settings.read().kind;
}

function openAddress() {
  const { source, fault } = readHash(location.hash);
  game.open(source ?? lastPlayed());
  if (fault) game.say({ text: fault, tone: "bad" });
}

/** @returns {Source} */
function lastPlayed() {
  const { kind, daily } = settings.read();
  return daily ? dailyToResume() : { is: "kind", kind };
}

/** The player chose what is now on the board, so a reload must come back to it and not to the address. */
function rememberChoice() {
  const { source } = game;
  if (source.is === "kind") restock(source.kind);
  if (isEmbedded) return;
  settings.update((old) => ({
    ...old,
    kind: currentKind(),
    daily: source.is === "daily",
  }));
  if (location.hash) history.pushState(null, "", location.href.split("#")[0]);
}

/** @param {string} kind */
function begin(kind) {
  // Coming back from a daily or a shared park must not wipe out the walk that it interrupted.
  const resumes = game.source.is !== "kind" && isUnderWay(slotOf({ is: "kind", kind }).read());
  if (resumes) {
    game.open({ is: "kind", kind });
    game.say({ ...game.message, text: "Here is the walk that you left unfinished. New game replaces it." });
  } else game.begin(kind);
  rememberChoice();
}

function connectChoices() {
  const layouts = byId("layout", HTMLSelectElement);
  layouts.onchange = () => {
    if (layouts.value !== "daily") return begin(`${layouts.value}-${layoutAndSize(currentKind()).size}`);
    game.open(dailyOf());
    rememberChoice();
  };
  for (const input of byId("sizes").querySelectorAll("input")) {
    input.onchange = () => begin(`${layoutAndSize(currentKind()).layout}-${input.value}`);
  }
  const [showLeft, warn] = [byId("show-left", HTMLInputElement), byId("warn", HTMLInputElement)];
  showLeft.onchange = warn.onchange = () => {
    settings.update((old) => ({ ...old, showLeft: showLeft.checked, warn: warn.checked }));
    draw();
    game.checkRescue();
  };
}

function connectButtons() {
  byId("undo").onclick = () => game.play(undo);
  byId("redo").onclick = () => game.play(redo);
  byId("hint").onclick = () => game.hint();
  byId("again").onclick = () => game.play(sameParkAgain);
  byId("new-game").onclick = () => begin(currentKind());
  byId("offer").onclick = () => {
    offerOf(game)?.take();
    if (byId("offer").hidden) view.focus();
  };
  byId("share").onclick = () =>
    game.round && copyText(pageLink("trail", parkHash(game.round.park)), "Link copied");
  byId("clear-data").onclick = clearData;
}

function showHelp() {
  const picture = new ParkPicture(EXAMPLE);
  picture.show(EXAMPLE_CHOICE);
  byId("example").append(picture.svg);
  const link = byId("try-example", HTMLAnchorElement);
  link.href = pageLink("trail", parkHash(EXAMPLE));
  link.onclick = () => scrollTo(0, 0);
}

async function clearData() {
  const message =
    "Your best, your clears, your walks and these options go. Path Pairs and the solver keep theirs.";
  if (!(await confirmAction({ title: "Clear Trail’s data?", message, action: "Clear" }))) return;
  clearGame("trail");
  game.begin(settings.read().kind);
  rememberChoice();
  toast("Trail’s data is cleared");
}

/** @returns {EmbedChoice[]} */
function embeds() {
  const choices = [
    ...(game.round ? [{ label: "This park", hash: parkHash(game.round.park) }] : []),
    { label: "Daily park", hash: "mode=daily" },
    ...KINDS.map((kind) => ({ label: kindName(kind), hash: `mode=${kind}` })),
  ];
  return choices.map((choice) => ({ ...choice, page: "trail" }));
}
