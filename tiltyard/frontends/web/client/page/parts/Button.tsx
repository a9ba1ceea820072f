import type { JSX } from "preact";
import type { Choice } from "../../types.ts";
import { choose } from "../play.ts";

const KEY_NAMES: Record<string, string> = {
  enter: "↵",
  escape: "Esc",
  space: "␣",
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
};

interface Props {
  choice: Choice;
  isIdle?: boolean;
}

export function ChoiceButton({ choice, isIdle }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`choice ${choice.is_risky || choice.is_grave ? "risky" : ""}`}
      data-key={choice.key}
      aria-disabled={isIdle || !!choice.disabled_reason}
      onClick={(event) => press(event, isIdle ? "" : choice.key)}
    >
      <kbd>{KEY_NAMES[choice.key] ?? choice.key}</kbd>
      <span class="label">{choice.label}</span>
    </button>
  );
}

export function press(event: MouseEvent, key: string): void {
  dropFocus(event);
  choose(key);
}

/** After a click, Enter should go on with the game, and not press the same button again. */
export function dropFocus(event: MouseEvent): void {
  if (event.detail) (event.currentTarget as HTMLElement).blur();
}
