// One tap is one move. The rule, and the marks on screens that it reads, are in session/gate.py.

import type { Choice, Screen } from "../types.ts";

let question: number | undefined;
let lastMeaning: number | undefined;
let readAt = 0;
let ware = { move: "", readAt: -Infinity };
let down = { at: 0, isKey: false };

/** Takes each screen that asks something, which an animation's frames do not. */
export function noteShown(screen: Screen): void {
  if (screen.question === question) return;
  const isFirst = question === undefined;
  question = screen.question;
  if (isFirst) return; // No earlier tap can have brought the first screen.
  const startReading = (): void => {
    readAt = performance.now() + screen.reading_seconds * 1000;
  };
  startReading();
  requestAnimationFrame(startReading); // On a slow device the screen is painted much later.
}

/** Takes the event with which a finger, a button or a key goes down. */
export function noteDown(event: Event): void {
  down = { at: event.timeStamp, isKey: event instanceof KeyboardEvent };
}

/** Judges the latest input. A stepper, a slider or a row has no choice. */
export function admits(choice?: Choice): boolean {
  if (down.isKey && (choice?.is_harmless ?? true)) return true;
  // The second tap of a double tap would put a ware straight back on the shelf.
  if (!down.isKey && choice?.move === ware.move && down.at < ware.readAt) return false;
  return down.at >= readAt || (!!choice && choice.meaning === lastMeaning);
}

export function noteChosen({ meaning, move }: Choice, screen: Screen): void {
  lastMeaning = meaning;
  if (move.startsWith("buy ")) {
    ware = { move, readAt: performance.now() + screen.reading_seconds * 1000 };
  }
}
