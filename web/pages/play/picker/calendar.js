/** A month of dailies, to see and to play. */

import { datesIn, formatDate, monthAfter, nameOfDay, today } from "../../../common/days.js";
import { legend, radios } from "../../../common/picker/parts.js";
import { FIRST_CHALLENGE } from "../../../numberlink/model/packed-boards.js";
import { games } from "../../../numberlink/records.js";
import { dailySource } from "../../../numberlink/sources/dailies.js";
import { DAILIES, lastChances } from "../../../numberlink/sources/streak.js";
import { el, icon, write } from "../../../shell/dom.js";
import { store } from "../store.js";

const MARKS = { solved: "Solved", late: "Solved late", begun: "Begun", other: "Other daily solved" };
/** As many as any month needs, so that nothing below moves from month to month. */
const PLACES = 6 * 7;

// They outlast the dialog, so that a player who works through a month comes back to it.
let [daily] = DAILIES;
let month = today().slice(0, 7);
/** The past day that the calendar last turned to by itself. @type {unknown} */
let lastFollowed;

/** @param {import("./tabs.js").Picking["play"]} play */
export function calendar(play) {
  const [earliest] = [
    FIRST_CHALLENGE,
    today(),
    ...DAILIES.flatMap(({ results }) => Object.keys(results.read())),
  ].sort();
  const { source } = store;
  const isPastDay = !!source.date && source.date < today();
  if (source.date && isPastDay && source !== lastFollowed) {
    daily = DAILIES.find(({ id }) => id === source.id) ?? daily;
    month = source.date.slice(0, 7);
    lastFollowed = source;
  }

  /** @param {number} step */
  const canTurn = (step) =>
    monthAfter(month, step) >= earliest.slice(0, 7) && monthAfter(month, step) <= today();
  /** @type {(step: number, label: string, sign: string) => HTMLElement} */
  const turner = (step, label, sign) => {
    const onclick = () => {
      if (canTurn(step)) month = monthAfter(month, step);
      show();
    };
    return el("button", { class: "quiet icon-only", "aria-label": label, onclick }, icon(sign));
  };
  const [back, on] = [turner(-1, "Earlier month", "left"), turner(1, "Later month", "right")];
  const name = el("b", { "aria-live": "polite" });
  const days = el("div", { class: "days" });

  function show() {
    const { blanks, dates } = datesIn(month);
    const results = daily.results.read();
    const kept = DAILIES.map((one) => one.results.read());
    const buttons = dates.map((date) => {
      const isBegun = () => games.stageOf(games.read(daily.slotOn(date))) === "unfinished";
      const unsolved = () =>
        isBegun() ? "begun" : kept.some((other) => other[date]?.isLate === false) && "other";
      const mark = results[date] ? (results[date].isLate ? "late" : "solved") : unsolved();
      const attributes = {
        "data-mark": mark,
        "aria-label": `${nameOfDay(date)}${mark ? `, ${MARKS[mark].toLowerCase()}` : ""}`,
        "aria-current": date === today() && "date",
        disabled: date > today(),
        onclick: () => play(dailySource(daily, date)),
      };
      return el("button", attributes, String(Number(date.slice(-2))));
    });
    days.replaceChildren(
      ...[..."MTWTFSS"].map((letter) => el("small", { "aria-hidden": "true" }, letter)),
      ...Array.from({ length: PLACES }, (_, at) => buttons[at - blanks] ?? el("span")),
    );
    write(name, formatDate(dates[0], { month: "long", year: "numeric" }));
    back.setAttribute("aria-disabled", String(!canTurn(-1)));
    on.setAttribute("aria-disabled", String(!canTurn(1)));
  }

  const kinds = radios(
    "Which daily",
    DAILIES.map(({ id, title }) => [id, title]),
    daily.id,
    (chosen) => {
      daily = DAILIES.find(({ id }) => id === chosen) ?? daily;
      show();
    },
  );
  show();
  return el(
    "div",
    { class: "calendar", "data-current": isPastDay && lastChances().length === 0 },
    kinds,
    el("div", { class: "month" }, back, name, on),
    days,
    legend(MARKS),
  );
}
