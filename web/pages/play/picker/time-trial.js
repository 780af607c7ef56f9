/** The picker's Time trial tab: each size with its three lengths, and the best at each. */

import { tinted } from "../../../common/picker/parts.js";
import { TRIAL_MINUTES, TRIAL_SIDES, trialId } from "../../../numberlink/model/time-trial.js";
import { trialBests } from "../../../numberlink/records.js";
import { TRIALS } from "../../../numberlink/sources/time-trial.js";
import { el } from "../../../shell/dom.js";
import { count } from "../../../shell/words.js";
import { store } from "../store.js";

const HUES = [10, 150, 215];

/** @param {import("./tabs.js").Picking} picking */
export function timeTrialTab({ close }) {
  const most = trialBests.read();
  const groups = TRIAL_MINUTES.flatMap((minutes, at) => {
    const buttons = TRIAL_SIDES.map((side) => {
      const id = trialId(side, minutes);
      function onclick() {
        close();
        store.deal(TRIALS.get(id));
      }
      const line = most[id] ? `Best ${most[id]}` : "Play";
      return el(
        "button",
        { "data-mode": id, onclick },
        el("b", {}, `${side}×${side}`),
        " ",
        el("small", {}, line),
      );
    });
    const name = count(minutes, "minute");
    const group = el("div", { class: "sizes narrow", role: "group", "aria-label": name }, ...buttons);
    return [el("h3", {}, name), tinted(group, HUES[at])];
  });
  return [
    el("p", { class: "muted" }, "Solve as many boards as you can before the time is up. There are no hints."),
    ...groups,
  ];
}
