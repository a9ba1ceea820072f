// A choice that is drawn as a picture with numbers. Its sentence is shown while it is pointed at.

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Choice } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { press } from "../parts/Button.tsx";
import { skipAnimation } from "../play.ts";
import { update, view } from "../view.ts";
import { percent } from "./numbers.ts";
import { Sign } from "./Sign.tsx";

/** A finger that stays down this long is looking at a move, and does not make it. */
const HOLD_MS = 450;

interface Props {
  /** A tile without a choice can only be pointed at. */
  choice?: Choice;
  /** It names a tile without a choice, for `view.pointed` and for a screen reader. */
  name?: { id: string; label: string };
  /** The first touch only shows its sentence, and the second chooses it. */
  isReadFirst?: boolean;
  /** A touch or a click only picks it, and another button chooses it. */
  isConfirmed?: boolean;
  /** It shows no words, so its label is added for a screen reader. */
  isNameless?: boolean;
  kind?: string;
  style?: Record<string, string | number>;
  children: ComponentChildren;
}

let touch = { at: 0, wasPointed: false, isFinger: false, skips: false };

export function Tile({
  choice,
  name,
  isReadFirst,
  isConfirmed,
  isNameless,
  kind = "",
  style,
  children,
}: Props): JSX.Element {
  const id = choice?.key ?? name?.id ?? "";
  const advised = view.asking.advice?.options.find((one) => one.move === choice?.move);
  const measure = view.asking.advice?.measure;
  const listed = view.screen.choices.filter((one) => one.place === "list");
  const isUnderCursor = !view.pointed && !!choice && listed[view.screen.cursor]?.key === id;
  const point = (): void => {
    if (view.pointed !== id && !view.screen.is_secret) update({ pointed: id });
  };

  const isHovering = (event: PointerEvent): boolean =>
    event.pointerType === "mouse" && !isConfirmed;
  const onPointerDown = (event: PointerEvent): void => {
    const [at, isFinger] = [event.timeStamp, event.pointerType !== "mouse"];
    touch = { at, isFinger, wasPointed: view.pointed === id, skips: skipAnimation() };
    if (!touch.skips && !(isFinger && isReadFirst)) point();
  };
  const onClick = (event: MouseEvent): void => {
    if (event.detail && touch.skips) return;
    const isHeld = !isReadFirst && event.timeStamp - touch.at > HOLD_MS;
    const isLooking = isHeld || isConfirmed || (isReadFirst && touch.isFinger && !touch.wasPointed);
    if (!choice || choice.disabled_reason || (event.detail && isLooking)) point();
    else press(event, choice.key);
  };
  const label = choice?.label ?? name?.label;
  const description = useId();
  return (
    <button
      type="button"
      class={`tile ${kind} ${choice?.is_risky ? "risky" : ""}`}
      style={style}
      data-tile
      data-key={choice?.key}
      data-pointed={view.pointed === id}
      aria-current={isUnderCursor}
      aria-describedby={description}
      aria-disabled={!!choice?.disabled_reason}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => isHovering(event) && !view.isAnimating && point()}
      onPointerLeave={(event) =>
        isHovering(event) && view.pointed === id && update({ pointed: "" })
      }
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && point()}
      onContextMenu={(event) => touch.isFinger && event.preventDefault()}
      onClick={onClick}
    >
      {isNameless && <span class="unseen">{label}</span>}
      {children}
      <span id={description} hidden>
        {choice?.forecast}
      </span>
      {choice?.key.length === 1 && <kbd>{choice.key}</kbd>}
      {advised && (
        <span class={`advised ${advised.remark ? "best" : ""}`}>
          <span class="unseen">{advised.remark}</span>
          {measure !== "chance" && (
            <Picture of={`signs/${measure === "chips" ? "chip" : measure}`} />
          )}
          {advised.figure.replace(/ \/.*/, "")}
          {advised.remark && (
            <Sign of="star">
              {advised.share > 0 && advised.share < 1 && percent(advised.share)}
            </Sign>
          )}
        </span>
      )}
    </button>
  );
}

/** While a move is being shown, the last question's choices keep their places. */
export function choiceOf(move: string): Choice | undefined {
  const find = (choices: Choice[]): Choice | undefined =>
    choices.find((one) => one.move === move && one.key !== "enter" && one.key !== "G");
  return find(view.asking.choices) ?? find(view.screen.choices);
}

export const isPointed = (move: string): boolean =>
  !view.isAnimating && !!view.pointed && choiceOf(move)?.key === view.pointed;
