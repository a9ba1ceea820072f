import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Field } from "../../types.ts";
import { indent } from "../indent.ts";
import { send } from "../play.ts";
import { runsOf } from "../runs.ts";
import { view } from "../view.ts";
import { dropFocus } from "./Button.tsx";

interface Props {
  field: Field;
  index: number;
}

export function Fields({
  fields,
  cursor,
}: {
  fields: Field[];
  cursor: number;
}): JSX.Element | null {
  if (!fields.length) return null;
  return (
    <div class="fields">
      {runsOf(fields, (field) => field.group).map(({ name, items }) => (
        <fieldset key={name} aria-label={name || undefined}>
          {items.map(([field, index]) => {
            const Control = field.kind === "option" ? Stepper : Typed;
            return (
              <div
                key={index}
                class={`field ${field.kind} ${index === cursor ? "pointed" : ""}`}
                onFocusIn={() => index !== cursor && send(["point", index])}
              >
                <label for={`field-${index}`}>{field.label}</label>
                <Control field={field} index={index} />
              </div>
            );
          })}
        </fieldset>
      ))}
    </div>
  );
}

interface StepperProps extends Props {
  /** Its children hold a text box, which is the field itself. */
  isTyped?: boolean;
  children?: ComponentChildren;
}

export function Stepper({ field, index, isTyped, children }: StepperProps): JSX.Element {
  const step = (by: number, sign: string, word: string): JSX.Element => (
    <button
      type="button"
      aria-label={`${field.label}: ${word}`}
      onClick={(event) => {
        send(["nudge", index, by]);
        dropFocus(event);
      }}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper" data-cursor={isTyped ? undefined : index} tabIndex={-1}>
      {step(-1, field.bounds ? "−" : "‹", view.words.less)}
      {isTyped ? children : <output id={`field-${index}`}>{children || field.value}</output>}
      {step(1, field.bounds ? "+" : "›", view.words.more)}
    </div>
  );
}

export function Typed({ field, index }: Props): JSX.Element {
  const { kind, value, bounds } = field;
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // The engine's echo lags behind the fingers, so it is taken only once it has caught up.
  useLayoutEffect(() => {
    if (box.current) box.current.value = value;
  }, [field.label]);
  useLayoutEffect(() => {
    if (!box.current || !view.isSettled || box.current.value === value) return;
    box.current.value = value;
    // The page has changed a number, so the next digit replaces it.
    if (box.current.inputMode && box.current === document.activeElement) box.current.select();
  });
  const fill = (text: string): void => send(["fill", index, text]);
  const shared = {
    id: `field-${index}`,
    ref: box,
    spellcheck: false,
    autocomplete: "off",
    "data-cursor": index,
    onInput: () => fill(box.current?.value ?? ""),
  };
  if (kind === "code") {
    return <textarea {...shared} wrap="off" autocapitalize="off" onKeyDown={indent} />;
  }
  if (kind === "text") {
    return <input {...shared} maxLength={bounds?.[1]} placeholder={field.placeholder} />;
  }
  return (
    <div class="amount">
      <input
        {...shared}
        inputMode={kind === "number" ? "numeric" : "decimal"}
        onFocus={() => box.current?.select()}
      />
      {bounds && (
        <input
          type="range"
          min={bounds[0]}
          max={bounds[1]}
          value={value || bounds[0]}
          aria-label={field.label}
          onInput={(event) => fill(event.currentTarget.value)}
        />
      )}
    </div>
  );
}
