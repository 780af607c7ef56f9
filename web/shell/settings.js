import { defineRecord } from "../storage/storage.js";

/** @typedef {{theme: string, muted: boolean, vibrates: boolean, hidesClock: boolean}} Settings */

/** What all the pages share. */
export const settings = defineRecord({
  name: "site:settings",
  title: "settings",
  version: 2,
  migrations: { 1: (old) => ({ ...old, vibrates: !old.muted, hidesClock: false }) },
  initial: () => /** @type {Settings} */ ({ theme: "auto", muted: false, vibrates: true, hidesClock: false }),
  isValid: ({ theme, muted, vibrates, hidesClock }) =>
    ["auto", "light", "dark"].includes(theme) &&
    [muted, vibrates, hidesClock].every((flag) => typeof flag === "boolean"),
});
