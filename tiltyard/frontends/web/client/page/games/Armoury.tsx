// The armoury: the knight with his slots, a shelf of new wares, and the kit.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ArmouryForm, ArmouryKind, ArmouryKitView } from "../../types.ts";
import { knightWith } from "../art/looks.ts";
import { Picture } from "../art/Picture.tsx";
import { Board } from "../board/Board.tsx";
import { Outfit } from "../board/Outfit.tsx";
import { Sign, type SignName } from "../board/Sign.tsx";
import { dropFocus, press } from "../parts/Button.tsx";
import { Stepper, Typed } from "../parts/Fields.tsx";
import { send } from "../play.ts";
import { view } from "../view.ts";

const AT_ONCE = 60;
const TOTALS: Record<string, SignName> = {
  cost: "gold",
  weight: "load",
  damage: "damage",
  protection: "armour",
};
/** Each of the knight's combat values comes from the items of one kind. */
const VALUES: Record<string, string> = {
  sword: "melee",
  lance: "charge",
  bow: "volley",
  helmet: "head",
  mail: "body",
  shield: "parry",
};

/** The page takes a kind's ID for a new item, and a number for an item of the kit. */
function open(event: MouseEvent, what: string | number): void {
  dropFocus(event);
  send(["fill", 0, String(what)]);
}

export function Armoury({ kit }: { kit: ArmouryKitView }): JSX.Element {
  const { form, kinds, stats } = kit;
  const worn = kinds.filter((one) => one.held || one.id === form?.chosen);
  const look = knightWith(Object.fromEntries(worn.map((one) => [one.id, "plain"])));
  const strip = stats.flatMap(({ id, figure, now, after }) => {
    const sign = TOTALS[id];
    return sign
      ? [
          <Sign key={id} of={sign} tone={now === after ? "" : "note"}>
            {figure.replace(/ /g, "")}
          </Sign>,
        ]
      : [];
  });
  return (
    <Board
      kind="armoury"
      strip={strip}
      scene={
        <Outfit look={look}>
          {kinds.map((kind) => (
            <Slot key={kind.id} kind={kind} kit={kit} />
          ))}
        </Outfit>
      }
      drawn={["E", "C"]}
    >
      {form ? <Form form={form} kinds={kinds} /> : <Shelf kinds={kinds} />}
      {form?.tag !== "equip" && form?.tag !== "change" && <Kit kit={kit} />}
    </Board>
  );
}

function Slot({ kind, kit }: { kind: ArmouryKind; kit: ArmouryKitView }): JSX.Element {
  const value = kit.stats.find((one) => one.id === VALUES[kind.id]);
  return (
    <button
      type="button"
      class={`tile slot valued ${kind.held ? "" : "empty"}`}
      onClick={(event) => open(event, kind.last || kind.id)}
    >
      <span class="unseen">
        {kind.name}: {kind.held}
      </span>
      <Picture of={`gear/plain ${kind.id}`} />
      {value && (
        <span class={value.now === value.after ? "" : "note"}>
          <small>{value.label}</small>
          <b>{value.figure.replace(/ /g, "")}</b>
        </span>
      )}
    </button>
  );
}

function Shelf({ kinds }: { kinds: ArmouryKind[] }): JSX.Element {
  return (
    <div class="tiles shelf">
      {kinds.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          class="tile"
          data-tile
          aria-label={`${view.words.add}: ${name}`}
          title={name}
          onClick={(event) => open(event, id)}
        >
          <Picture of={`gear/plain ${id}`} />
          <b class="plus" />
        </button>
      ))}
    </div>
  );
}

function Kit({ kit }: { kit: ArmouryKitView }): JSX.Element {
  const [limit, setLimit] = useState(AT_ONCE);
  const { rows, keys, marked } = kit.table;
  const signs = Object.values(TOTALS);
  return (
    <>
      <div class="sorting">
        <h2>{kit.caption}</h2>
        {!kit.form &&
          rows[0]?.slice(2).map((heading, at) => (
            <button
              key={at}
              type="button"
              aria-label={heading}
              onClick={(tap) => press(tap, keys[at + 2] ?? "")}
            >
              <Sign of={signs[at] ?? "gold"}>{/[▲▼]/.exec(heading)}</Sign>
            </button>
          ))}
      </div>
      <div class="tiles items">
        {kit.items.slice(0, limit).map((item, at) => (
          <button
            key={item.number}
            type="button"
            class={at === marked ? "tile picked" : "tile"}
            data-tile
            onClick={(event) => open(event, item.number)}
          >
            <span class="unseen">{rows[at + 1]?.slice(0, 2).join(". ")}</span>
            <Picture of={`gear/plain ${item.kind}`} />
            <span class="outcomes">
              <Sign of={powerOf(kit.kinds, item.kind)}>{item.power}</Sign>
              <Sign of="gold">{item.cost}</Sign>
              <Sign of="load">{item.weight}</Sign>
            </span>
          </button>
        ))}
        {kit.items.length > limit && (
          <button type="button" class="choice" onClick={() => setLimit(limit * 3)}>
            <span class="label">{view.words.more_rows}</span>
          </button>
        )}
        {kit.lines.map((line, at) => (
          <p key={at}>{"text" in line && line.text}</p>
        ))}
      </div>
    </>
  );
}

const powerOf = (kinds: ArmouryKind[], id: string): SignName =>
  TOTALS[kinds.find((one) => one.id === id)?.power_name ?? ""] ?? "damage";

function Form({ form, kinds }: { form: ArmouryForm; kinds: ArmouryKind[] }): JSX.Element {
  const [choice, ...amounts] = form.fields;
  const isFilter = form.tag === "filter";
  const signs: SignName[] = ["load", "gold", powerOf(kinds, form.chosen)];
  const { cursor } = view.screen;
  return (
    <div class="anvil">
      {choice && (
        <Stepper field={choice} index={0}>
          <span class="stat">
            {isFilter ? (
              <Sign of={TOTALS[form.chosen] ?? "gold"} />
            ) : (
              <Picture of={`gear/plain ${form.chosen}`} />
            )}
            <b class="label">{choice.value}</b>
          </span>
        </Stepper>
      )}
      {amounts.map((field, at) => (
        <div
          key={at}
          class={cursor === at + 1 ? "dial pointed" : "dial"}
          onFocusIn={() => cursor !== at + 1 && send(["point", at + 1])}
        >
          <label for={`field-${at + 1}`}>
            {!isFilter && <Picture of={`signs/${signs[at]}`} />} {field.label}
          </label>
          <Stepper field={{ ...field, bounds: [0, 0] }} index={at + 1} isTyped>
            <Typed field={field} index={at + 1} />
          </Stepper>
        </div>
      ))}
      <p class={form.remark.tone}>{form.remark.text}</p>
    </div>
  );
}
