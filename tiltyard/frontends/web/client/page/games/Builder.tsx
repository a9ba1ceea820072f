// Making two fighters for the duel. They stand in the lists, with their chances between them.

import type { JSX } from "preact";
import type { Field, Screen } from "../../types.ts";
import { Doll } from "../art/Doll.tsx";
import { duellist } from "../art/looks.ts";
import { Picture } from "../art/Picture.tsx";
import { Arena } from "../board/Arena.tsx";
import { Board } from "../board/Board.tsx";
import { Sign } from "../board/Sign.tsx";
import { Stepper, Typed } from "../parts/Fields.tsx";
import { send } from "../play.ts";
import { runsOf } from "../runs.ts";

const STATS = ["strength", "agility", "endurance"];

export function Builder({ screen }: { screen: Screen }): JSX.Element {
  const figures = screen.scene.filter((one) => one.role === "fighter");
  const chances = screen.scene.filter((one) => one.role === "chance");
  const groups = runsOf(screen.fields, (field) => field.group);
  const sides = figures.map(({ pose, name }, seat) => ({
    figure: <Doll look={duellist(seat)} pose={pose} />,
    above: (
      <span class="banner" title={screen.caption}>
        <Sign of="odds">{chances[seat]?.gauges[0]?.figure ?? "…"}</Sign>
        {name.includes("♥") && <Sign of="lives">{name.replace(/\D/g, "")}</Sign>}
      </span>
    ),
  }));
  const seat = groups.findIndex(({ items }) => items.some(([, at]) => at === screen.cursor));
  return (
    <Board
      kind="builder"
      scene={<Arena place="lists" sides={sides} />}
      note={{ lines: [...(figures[seat]?.lines ?? []), ...screen.lines], words: 20 }}
    >
      <div class="squires">
        {groups.map(({ name, items }) => (
          <fieldset key={name} aria-label={name}>
            {items.map(([field, index], at) => (
              <div
                key={index}
                class={`dial ${field.kind} ${index === screen.cursor ? "pointed" : ""}`}
                onFocusIn={() => index !== screen.cursor && send(["point", index])}
              >
                <label class="unseen" for={`field-${index}`}>
                  {field.label}
                </label>
                {field.kind === "text" ? (
                  <Typed field={field} index={index} />
                ) : (
                  <Stepper field={field} index={index}>
                    {STATS[at] && <Stat stat={STATS[at]} field={field} />}
                  </Stepper>
                )}
              </div>
            ))}
          </fieldset>
        ))}
      </div>
    </Board>
  );
}

function Stat({ stat, field }: { stat: string; field: Field }): JSX.Element {
  return (
    <span class="stat" title={field.label}>
      <Picture of={`moves/${stat}`} />
      <b>{field.value}</b>
      <small>{field.label}</small>
    </span>
  );
}
