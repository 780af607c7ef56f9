import { defineRecord } from "../storage/storage.js";

/** @typedef {{theme: "auto" | "light" | "dark", muted: boolean}} Settings */

/** What all the pages share. */
export const settings = defineRecord({
  name: "site:settings",
  title: "settings",
  version: 1,
  initial: () => /** @type {Settings} */ ({ theme: "auto", muted: false }),
  isValid: (data) => ["auto", "light", "dark"].includes(data.theme) && typeof data.muted === "boolean",
});
