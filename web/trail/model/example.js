/** The worked example in the help. Its route is written in page.html. */

/** @import {Park} from "./park.js" */

/** @type {Park} */
export const EXAMPLE = {
  posts: [
    [11, 50],
    [35, 22],
    [35, 78],
    [60, 50],
    [88, 27],
    [88, 73],
  ],
  paths: [
    [0, 1],
    [0, 2],
    [1, 2],
    [1, 3],
    [2, 3],
    [3, 4],
    [3, 5],
    [4, 5],
  ],
};

/** At D, where the path to C has become a bridge. */
export const EXAMPLE_CHOICE = {
  walk: { start: 1, steps: [0, 1, 2, 3] },
  advice: { post: 4, path: 5, bridge: 4 },
};
