// The language, theme and animation: the device's own, until the player chooses others.

import type { Settings } from "../messages.ts";
import { boot, type Edition } from "./boot.ts";

const HINT = "tiltyard settings";
const PLAYED = "tiltyard played";

export function deviceSettings(): Settings {
  const languages = navigator.languages.map((tag) => tag.slice(0, 2));
  return {
    language: languages.find((one) => one in boot.editions) ?? "en",
    theme: matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark",
    animation: !matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
}

/** The engine keeps the settings. A copy lets the page look right before the engine has loaded. */
export function lastSettings(): Settings {
  try {
    return { ...deviceSettings(), ...JSON.parse(localStorage.getItem(HINT) ?? "{}") };
  } catch {
    return deviceSettings();
  }
}

/** The hall and the page's words, as they are before the engine has loaded. */
export function edition(): Edition {
  const { hall, returning, words } = boot.editions[lastSettings().language] ?? boot.editions.en;
  return { hall: hasPlayed() ? returning : hall, returning, words };
}

export function hasPlayed(): boolean {
  try {
    return !!localStorage.getItem(PLAYED);
  } catch {
    return false;
  }
}

export function notePlayed(hasGames: boolean): void {
  try {
    if (hasGames) localStorage.setItem(PLAYED, "yes");
    else localStorage.removeItem(PLAYED);
  } catch {
    // The hall then offers the first lesson until the engine has loaded.
  }
}

export function applySettings(settings: Settings): void {
  const root = document.documentElement;
  const json = JSON.stringify(settings);
  if (root.dataset.settings === json) return;
  root.lang = settings.language;
  Object.assign(root.dataset, {
    settings: json,
    theme: settings.theme,
    animation: settings.animation,
  });
  const colour = getComputedStyle(root).getPropertyValue("--surface");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  try {
    localStorage.setItem(HINT, json);
  } catch {
    // The engine warns when storage is refused.
  }
}
