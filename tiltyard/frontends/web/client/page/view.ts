// What is on show. Changing it draws the page again.

import type { Words } from "../messages.ts";
import type { Choice, Screen } from "../types.ts";
import { boot } from "./boot.ts";
import { noteShown } from "./gate.ts";
import { lastSettings } from "./settings.ts";

export interface View {
  screen: Screen;
  words: Words;
  /** It changes when another page opens. */
  page: string;
  /** The share of the engine that has loaded, until it is ready. */
  loading: number | null;
  /** The screen is not the one that was asked for, so only the loading is shown. */
  isVeiled: boolean;
  hasFailed: boolean;
  isAnimating: boolean;
  /** The engine has answered everything, so the screen's fields are up to date. */
  isSettled: boolean;
  /** The last question's buttons. They hold their places during an animation. */
  lastButtons: Choice[];
  toasts: string[];
}

const { hall, words } = boot.editions[lastSettings().language] ?? boot.editions.en;
let draw = (): void => {};

export const view: View = {
  screen: hall,
  words,
  page: "",
  loading: 0,
  isVeiled: false,
  hasFailed: false,
  isAnimating: false,
  isSettled: false,
  lastButtons: [],
  toasts: [],
};

export function update(changes: Partial<View>): void {
  Object.assign(view, changes);
  draw();
  if (!view.isAnimating) noteShown(view.screen);
}

export function drawWith(render: () => void): void {
  draw = render;
}

export function toast(...texts: string[]): void {
  if (texts.length) update({ toasts: [...new Set([...view.toasts, ...texts])].slice(-3) });
}
