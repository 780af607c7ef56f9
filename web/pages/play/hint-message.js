/** What the page says and offers about hints. */

import { followHint, nextHint } from "./hints.js";
import { openTechniques } from "./techniques.js";

/** @import {Message} from "../../common/status.js" */

/** @param {Extract<import("./store.js").Shown, {tag: "hint"}>} shown @returns {Message} */
export function hintMessage({ hint, steps, at, aside }) {
  const follow = {
    label: hint.kind === "step" || hint.kind === "edge" ? "Draw it" : "Take back",
    run: followHint,
  };
  const more =
    at < steps.length - 1
      ? { label: "Tell me more", run: nextHint }
      : { label: "The technique", run: () => openTechniques(hint.technique) };
  return { text: steps[at].text, spoken: aside, actions: [follow, more] };
}
