// Brings all input to the gate, and turns key presses into choices, whatever the keyboard's layout.

import { noteDown } from "./gate.ts";
import { choose, isSteering, mayAct } from "./play.ts";
import { wakeSound } from "./sound.ts";
import { steer } from "./steering.ts";
import { update, view } from "./view.ts";

const PRESSED_MS = 140;

/** Whether the last input was a steering key, so that the focus should follow the cursor. */
export let isSteeringByKeys = false;

export function listenToKeys(): void {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteDown, true);
  for (const type of ["mousedown", "click", "input"]) addEventListener(type, stopIfEarly, true);
  for (const type of ["click", "keydown"])
    addEventListener(type, () => wakeSound().catch(console.info));
  addEventListener("pointerdown", (event) => {
    showPressed(event);
    document.body.toggleAttribute("data-keyboard", false);
    isSteeringByKeys = false;
  });
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    document.body.toggleAttribute("data-keyboard", true);
    isSteeringByKeys = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !key) return;
    if (view.sheet) return; // The open sheet has the keys.
    if (event.repeat && key === "enter") event.preventDefault();
    if (belongsToControl(key, event.target) || startsTyping(key, event)) return;
    if (event.repeat && !isSteering(key)) return;
    if (steer(key)) return event.preventDefault();
    isSteeringByKeys = isSteering(key);
    if (choose(key === "enter" ? underEnter() : key)) event.preventDefault();
  });
}

/** In a list, Enter makes the choice that is lit, which under the mouse is not the cursor's. */
function underEnter(): string {
  const placeOf = (key: string): string | undefined =>
    view.screen.choices.find((one) => one.key === key)?.place;
  return placeOf("enter") === "footer" && placeOf(view.pointed) === "list" ? view.pointed : "enter";
}

/** A phone is slow to apply :active. Where moves are secret, all of them answer together. */
function showPressed({ target }: PointerEvent): void {
  const pressed = (target as Element).closest(view.screen.is_secret ? ".panel" : "button");
  pressed?.toggleAttribute("data-pressed", true);
  setTimeout(() => pressed?.toggleAttribute("data-pressed", false), PRESSED_MS);
}

/** Guards every control but typing and the choices' own buttons, which `choose` judges. */
function stopIfEarly(event: Event): void {
  const target = event.target as Element;
  // A screen reader's click, or a key's, comes with no finger.
  if (event instanceof MouseEvent && !event.detail) noteDown(event);
  if (event.type === "input" && !target.matches("[type=range]")) return;
  if (view.isAnimating || target.closest("[data-key], .confirm, .stop, dialog") || mayAct()) return;
  event.preventDefault();
  event.stopPropagation();
  update({}); // A slider goes back to where it was.
}

/** Gives a character to the field under the cursor. In a number, a choice's key still chooses. */
function startsTyping(key: string, event: KeyboardEvent): boolean {
  const { cursor, choices } = view.screen;
  const box = document.querySelector<HTMLInputElement>(`input#field-${cursor}`);
  if (!box || event.key.length > 1 || view.isAnimating) return false;
  if (box.inputMode && choices.some((one) => one.key === key)) return false;
  box.focus();
  return true;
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
