// Numbers, each with the sign that says what it counts.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Meter } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { view } from "../view.ts";
import { number, signed, width } from "./numbers.ts";

export const SIGNS = [
  ...(["lives", "damage", "stamina", "might", "gold", "load", "armour", "turns"] as const),
  ...(["tourney", "crown", "odds", "star"] as const),
  ...(["feint", "dodge", "charged", "lock", "turnip", "skull"] as const),
];
export type SignName = (typeof SIGNS)[number];

interface Props {
  of: SignName;
  tone?: string;
  /** It says what the sign counts, where that is not the usual thing. */
  label?: string;
  children?: ComponentChildren;
}

export function Sign({ of, tone = "", label = view.words[of], children }: Props): JSX.Element {
  return (
    <span class={`sign ${tone}`} title={label}>
      <span role="img" aria-label={label}>
        <Picture of={`signs/${of}`} />
      </span>
      {children}
    </span>
  );
}

/** A gain or a loss. Nothing is drawn for no change. */
export function Gain({ of, by }: { of: SignName; by: number }): JSX.Element | null {
  return by ? (
    <Sign of={of} tone={by > 0 === (of !== "load") ? "good" : "bad"}>
      {signed(by)}
    </Sign>
  ) : null;
}

/** Each change of the value flies up, and stays until the next move. */
export function Changes({ value }: { value: number }): JSX.Element {
  const seen = useRef({ value, turn: view.turn, steps: [] as number[] }).current;
  if (seen.turn !== view.turn) Object.assign(seen, { turn: view.turn, steps: [] });
  if (seen.value !== value) seen.steps.push(value - seen.value);
  if (view.events.some((one) => one.tag === "begun again")) seen.steps = [];
  seen.value = value;
  const shown = [...seen.steps.entries()].slice(-2);
  return (
    <span class="changes" aria-hidden="true">
      {shown.map(([at, step]) => (
        <b key={`${seen.turn} ${at}`} class={step > 0 ? "up" : "down"}>
          {signed(step)}
        </b>
      ))}
    </span>
  );
}

/** What the move under the finger would do to a bar. */
export interface Outlook {
  change: number;
  isSure: boolean;
}

export function Bar(props: { of: SignName; meter: Meter; outlook?: Outlook }): JSX.Element {
  const { of, meter, outlook } = props;
  const { amount, most } = meter;
  const after = Math.min(Math.max(amount + (outlook?.change ?? 0), 0), most);
  const style = {
    "--kept": width(Math.min(amount, after) / most),
    "--at-stake": width(Math.max(amount, after) / most),
    "--notch": width(most > 12 ? 1 : 1 / most),
  };
  return (
    <div class="bar" data-of={of} style={style}>
      <Sign of={of} />
      <span class="track">
        <i />
      </span>
      <b>
        {number(amount)}
        {after !== amount && `→${number(after)}${outlook?.isSure ? "" : "?"}`}
      </b>
    </div>
  );
}
