/** The oldest browsers that the site is built for. web/shell/first-script.js turns older ones away. */
export const OLDEST = { safari: "16.4", chrome: "112", firefox: "121" };
