// What is on show. Changing it draws the page again.

import type { Words } from "../messages.ts";
import type { GameEvent, Screen } from "../types.ts";
import { noteShown } from "./gate.ts";
import { edition } from "./settings.ts";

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
  /** The last screen that was no frame. Its choices hold their places during an animation. */
  asking: Screen;
  /** It counts the moves, and `events` has what the latest one has shown so far. */
  turn: number;
  events: GameEvent[];
  /** The key of the choice that a finger, the mouse or the focus is on. */
  pointed: string;
  sheet: "" | "words" | "tools";
  /** What was pointed at when the sheet of words was opened. */
  about?: { label: string; text: string };
  toasts: string[];
}

const { hall, words } = edition();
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
  asking: hall,
  turn: 0,
  events: [],
  pointed: "",
  sheet: "",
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
