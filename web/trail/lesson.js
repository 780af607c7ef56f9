/** How a park is shown to a class: with or without its markers, and in which words. A link can set both for one visit. */

import { settings } from "./records.js";

/** @type {import("./model/link.js").Posing} */
export const setByLink = {};

export const showsOdd = () => !setByLink.hidesOdd && settings.read().showOdd;

/** Whether to say vertices, edges and degree. */
export const isFormal = () => !!setByLink.isFormal || settings.read().isFormal;

/** For links, embeds and worksheets, which open as the page now looks. */
export const lessonPosing = () => ({ hidesOdd: !showsOdd(), isFormal: isFormal() });

/** @param {URLSearchParams} fields */
export function followLesson(fields) {
  setByLink.hidesOdd ||= fields.get("markers") === "off";
  setByLink.isFormal ||= fields.get("words") === "graph";
}

/** @param {boolean} showOdd */
export function chooseMarkers(showOdd) {
  setByLink.hidesOdd = false;
  settings.update((old) => ({ ...old, showOdd }));
}

/** @param {boolean} isFormal */
export function chooseWords(isFormal) {
  setByLink.isFormal = false;
  settings.update((old) => ({ ...old, isFormal }));
}
