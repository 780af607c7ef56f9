/** A short name for a text, by FNV-1a. @param {string} text */
export const digest = (text) =>
  [...text]
    .reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 16777619) >>> 0, 2166136261)
    .toString(36);
