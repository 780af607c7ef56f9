/** The words and numbers round the board: the strip, the message and its buttons, and the records. */

import { byId, el } from "../shell/dom.js";
import { streak, today } from "./daily.js";
import { bests, dailies } from "./records.js";
import { formatTime } from "./state/clock.js";
import { BANDS, MODES } from "./state/modes.js";
import { bestKey, untilNextDaily } from "./state/records.js";
import { count, wait } from "./state/wording.js";

/** @import {Session} from "./session.js" */
/** @import {Layout, Standing} from "./state/drawing.js" */

/** @typedef {{label: string, run: () => void, primary?: boolean}} Action */
/** @typedef {{text: string, tone?: "good" | "warning" | "bad", actions?: Action[]}} Message */

/** Past this many characters, a message flows round its button to stay on a phone's screen. */
const LONG_MESSAGE = 90;

/**
 * Writing the same text again would make a screen reader repeat it.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Not `disabled`, which would throw the keyboard's focus off the button.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/** @param {Message} message */
export function say({ text, tone, actions = [] }) {
  write("message", text);
  byId("message").dataset.tone = tone ?? "";
  byId("said").classList.toggle("long", text.length > LONG_MESSAGE);
  const holder = byId("actions");
  // Progress repeats its button many times a second; replacing it would swallow a click.
  if (holder.textContent !== actions.map(({ label }) => label).join("")) {
    holder.replaceChildren(
      ...actions.map(({ label, primary }) => el("button", { class: primary && "primary" }, label)),
    );
  }
  holder.querySelectorAll("button").forEach((button, place) => {
    button.onclick = actions[place].run;
  });
}

/**
 * @param {Layout} layout
 * @param {Standing} standing
 */
export function showCounts(layout, { joined, covered }) {
  write("pairs", `${joined}/${layout.labels.length}`);
  write("squares", `${covered}/${layout.cells.length}`);
}

/** What changes as time passes. @param {Session} session */
export function showTimes(session) {
  const { band, date } = session.game;
  write("clock", formatTime(session.time));
  write("board-band", band ? BANDS[band] : "");
  const best = bests.read()[session.bestKey ?? ""];
  write("aside", date ? dailyLine(date) : best === undefined ? "" : `Best time ${formatTime(best)}`);
}

export function showNoGame() {
  for (const id of ["pairs", "squares", "clock"]) write(id, "–");
  for (const id of ["board-band", "aside"]) write(id, "");
}

/** @param {string} date */
function dailyLine(date) {
  const next = date === today() ? `Next in ${wait(untilNextDaily(Date.now()))}` : "Today’s is ready";
  return `${date} · Streak ${streak().current} · ${next}`;
}

export function showRecords() {
  const times = bests.read();
  const rows = Object.entries(MODES).flatMap(([mode, { name }]) => {
    const row = Object.keys(BANDS).map((band) => times[bestKey(mode, band)]);
    if (row.every((time) => time === undefined)) return [];
    const cells = row.map((time) => el("td", {}, time === undefined ? "–" : formatTime(time)));
    return [el("tr", {}, el("th", { scope: "row" }, name), ...cells)];
  });
  byId("best-rows").replaceChildren(...rows);
  byId("best-table").hidden = rows.length === 0;
  byId("no-bests").hidden = rows.length > 0;

  const solved = Object.keys(dailies.read()).length;
  const { current, longest } = streak();
  write(
    "daily-record",
    solved
      ? `Dailies solved: ${solved}. Current streak: ${count(current, "day")}. Longest: ${count(longest, "day")}.`
      : "",
  );
}
