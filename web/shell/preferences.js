/** The settings that every page has. `<html data-theme>` is always the theme in force: `light` or `dark`. */
import { isEmbedded, query } from "../environment.js";
import { byId } from "./dom.js";
import { applyHostColours } from "./host-colours.js";
import { settings } from "./settings.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} id */
const toggle = (id) => byId(id, HTMLInputElement);
const themes = () => byId("theme").querySelectorAll("input");

export function applyPreferences() {
  /** @param {Partial<import("./settings.js").Settings>} changes */
  const change = (changes) => {
    settings.update((old) => ({ ...old, ...changes }));
    show();
  };
  for (const input of themes()) input.onchange = () => change({ theme: input.value });
  toggle("sound").onchange = () => change({ muted: !toggle("sound").checked });
  toggle("vibration").onchange = () => change({ vibrates: toggle("vibration").checked });
  toggle("hide-clock").onchange = () => change({ hidesClock: toggle("hide-clock").checked });
  byId("vibration-setting").hidden = isEmbedded || !("vibrate" in navigator);
  byId("clock-setting").hidden = !document.getElementById("clock");
  if (isEmbedded) applyHostColours();
  addEventListener("pageshow", show);
  systemDark.addEventListener("change", show);
  settings.subscribe(show);
  show();
}

function show() {
  const { theme, muted, vibrates, hidesClock } = settings.read();
  const root = document.documentElement;
  const asked = isEmbedded ? query.get("theme") : theme;
  root.dataset.theme = asked === "dark" || (asked !== "light" && systemDark.matches) ? "dark" : "light";
  root.toggleAttribute("data-hides-clock", hidesClock);
  for (const input of themes()) input.checked = input.value === theme;
  toggle("sound").checked = !muted;
  toggle("vibration").checked = vibrates;
  toggle("hide-clock").checked = hidesClock;
  const { backgroundColor } = getComputedStyle(root);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}
