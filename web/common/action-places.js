/** Where a message's buttons go, so that none moves and none takes the place of another under a finger. */

/** @typedef {{place: number, label: string, isRecent: boolean}} Press The last button that was pressed. */

/**
 * A button keeps its place. A new one takes the place that has been clear of others longest, from the right.
 * It waits, and is left out, rather than take the place of a recent press.
 * @param {(string | undefined)[]} shown The label now in each place.
 * @param {string[]} labels The most wanted first.
 * @param {Press} [press]
 */
export function placeActions(shown, labels, press) {
  const wanted = labels.slice(0, shown.length);
  const places = shown.map((label) => (label && wanted.includes(label) ? label : undefined));
  for (const label of wanted.filter((label) => !places.includes(label))) {
    /** @param {number} place */
    const risk = (place) => {
      if (place !== press?.place) return shown[place] ? 1 : 0;
      return label === press.label ? -1 : press.isRecent ? 3 : 2;
    };
    const free = [...places.keys()].filter((place) => !places[place] && risk(place) < 3);
    const [best] = free.sort((a, b) => risk(a) - risk(b) || b - a);
    if (best !== undefined) places[best] = label;
  }
  return places;
}
