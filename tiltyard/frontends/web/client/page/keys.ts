// Turns key presses into the keys of choices, whatever the keyboard's layout.

import { choose, isSteering } from "./play.ts";

/** Whether the last input was a steering key, so that the focus should follow the cursor. */
export let isSteeringByKeys = false;

export function listenToKeys(): void {
  addEventListener("pointerdown", () => {
    isSteeringByKeys = false;
  });
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    isSteeringByKeys = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !key) return;
    if (event.repeat && key === "enter") event.preventDefault();
    if (belongsToControl(key, event.target) || (event.repeat && !isSteering(key))) return;
    isSteeringByKeys = isSteering(key);
    if (choose(key)) event.preventDefault();
  });
}

function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === "Tab" || key === "Shift" || /^F\d+$/.test(key)) return "";
  if (key === " ") return "space";
  if (key.length > 1) {
    const name = key.replace("Arrow", "").toLowerCase();
    return shiftKey && (name === "left" || name === "right") ? `shift+${name}` : name;
  }
  if (code === "Slash" && shiftKey) return "?";
  // A letter of another alphabet stands for the Latin one on the same key.
  return key > "~" ? code.replace(/^(Key|Digit)/, "") : key.toUpperCase();
}

function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  if (target instanceof HTMLButtonElement) return key === "enter" || key === "space";
  if (!(target instanceof HTMLInputElement)) return false;
  if (target.type === "range") return isSteering(key);
  const isLetterInNumber = target.inputMode && /^[A-Z?]$/.test(key);
  return !isLetterInNumber && !["enter", "escape", "up", "down"].includes(key);
}
