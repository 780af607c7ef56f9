/** The theme and sound buttons. `<html data-theme>` is always the theme in force: `light` or `dark`. */
import { isEmbedded, query } from "../environment.js";
import { byId } from "./dom.js";
import { applyHostColours } from "./host-colours.js";
import { settings } from "./settings.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (systemDark.matches ? "dark" : "light");

export function applyPreferences() {
  byId("theme-toggle").onclick = () => {
    const theme = currentTheme() === "dark" ? "light" : "dark";
    // Choosing what the system has goes back to following the system.
    settings.update((old) => ({ ...old, theme: theme === systemTheme() ? "auto" : theme }));
    show();
  };
  for (const button of soundButtons()) {
    button.addEventListener("click", () => {
      settings.update((old) => ({ ...old, muted: !old.muted }));
      show();
    });
  }
  if (isEmbedded) applyHostColours();
  addEventListener("pageshow", show);
  systemDark.addEventListener("change", show);
  settings.subscribe(show);
  show();
}

const soundButtons = () => document.querySelectorAll(".sound-toggle");

function currentTheme() {
  const theme = isEmbedded ? query.get("theme") : settings.read().theme;
  return theme === "light" || theme === "dark" ? theme : systemTheme();
}

function show() {
  const theme = currentTheme();
  document.documentElement.dataset.theme = theme;
  byId("theme-toggle").setAttribute("aria-pressed", `${theme === "dark"}`);
  for (const button of soundButtons()) button.setAttribute("aria-pressed", `${settings.read().muted}`);
  const { backgroundColor } = getComputedStyle(document.documentElement);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}
