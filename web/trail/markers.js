/** Whether odd posts are marked. A link can hide them for one visit, so that a class finds the rule for itself. */

import { settings } from "./records.js";

let isHiddenByLink = false;

export const showsOdd = () => !isHiddenByLink && settings.read().showOdd;

export function hideOddForVisit() {
  isHiddenByLink = true;
}

/** @param {boolean} showOdd */
export function chooseMarkers(showOdd) {
  isHiddenByLink = false;
  settings.update((old) => ({ ...old, showOdd }));
}
