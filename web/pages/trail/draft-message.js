/** What the status says and offers in the editor: the verdict, after every edit. */

import { waysBack } from "../../common/game-page.js";
import { count, listed, sentences } from "../../shell/words.js";
import { showsOdd } from "../../trail/lesson.js";
import { parkOf } from "../../trail/model/draft.js";
import { postName } from "../../trail/model/park.js";
import { hasRound, verdictOf } from "../../trail/model/verdict.js";
import { linkSource, postmanSource } from "../../trail/sources.js";
import { reasonFor, route } from "../../trail/view/wording.js";
import { addPost, join, label, makeEdit, TOOL_ADVICE, toolInUse } from "./editing.js";
import { say, store } from "./store.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Park} from "../../trail/model/park.js" */

/** @param {import("../../trail/model/draft.js").Draft} draft @returns {Message} */
export function draftMessage(draft) {
  const park = parkOf(draft);
  const message = wordsFor(park);
  const play = { label: "Play", primary: true, run: () => store.open(linkSource(park, draft.asks)) };
  const postman = { label: "Postman", run: () => store.open(postmanSource(park)) };
  const others = [...(message.actions ?? []), ...waysBack(store)].filter(Boolean);
  const suitsPostman = park.paths.length > 0 && (park.lengths || !verdictOf(park).walkable) && hasRound(park);
  return {
    ...message,
    actions: [
      { label: "Add a post", run: addPost },
      park.paths.length > 0 && play,
      ...others,
      suitsPostman && others.length < 2 && postman,
    ],
  };
}

/** @param {Park} park @returns {Message} */
function wordsFor(park) {
  const { shown } = store;
  switch (shown.tag) {
    case "said":
      return shown.message;
    case "picked": {
      const { post, spoken } = shown;
      const name = postName(park, post);
      if (toolInUse() === "move")
        return { text: `Tap a new place for ${name}, or use the arrow keys.`, spoken };
      return {
        text: `Tap the post that the path from ${name} leads to, or the lawn for a new one.`,
        spoken,
        actions: [
          { label: "Add a loop", run: () => join(post, post) },
          { label: "Rename", run: () => label({ post }) },
        ],
      };
    }
    case "answer": {
      const { route: walk, add } = shown.answer;
      if (walk) return { text: `One walk is ${route(park, walk)}.` };
      const kind = park.one_way?.length === park.paths.length ? "arrows" : "paths";
      return {
        text: `For a walk, join ${listed(add.map((ends) => route(park, ends, " to ")))}. No fewer paths would do.`,
        actions: [{ label: add.length > 1 ? "Add them" : "Add it", run: () => makeEdit([kind, ...add]) }],
      };
    }
    default:
      return {
        ...verdict(park, shown.tag === "opened" ? shown.note : ""),
        spoken: shown.tag === "moved" ? shown.spoken : "",
      };
  }
}

/** @param {Park} park @param {string} [note] @returns {Message} */
function verdict(park, note) {
  if (park.paths.length === 0) return { text: TOOL_ADVICE[toolInUse()] };
  const { walkable, fewest } = verdictOf(park);
  const text = walkable ? "There is a walk." : "No walk.";
  const reason =
    showsOdd() && sentences(reasonFor(park), !walkable && `It needs ${count(fewest, "more path")}.`);
  return {
    text,
    detail: sentences(reason, note),
    tone: walkable ? "good" : "warning",
    actions: [!reason && { label: "Why?", run: () => say({ text, detail: reasonFor(park) }) }],
  };
}
