// A map, row by row, with the roads from each stop to those of the next row.

import type { JSX } from "preact";
import type { Stop } from "../../types.ts";
import { press } from "./Button.tsx";
import { SpriteView } from "./Sprite.tsx";

export function RouteView({ rows }: { rows: Stop[][] }): JSX.Element | null {
  if (!rows.length) return null;
  return (
    <ol class="route">
      {rows.map((stops, at) => (
        <li key={rows.length - at}>
          <div class="stops">
            {stops.map((stop, lane) => (
              <StopView key={lane} stop={stop} />
            ))}
          </div>
          <Roads stops={stops} below={rows[at + 1]?.length ?? 0} />
        </li>
      ))}
    </ol>
  );
}

function StopView({ stop }: { stop: Stop }): JSX.Element {
  const shown = (
    <>
      <SpriteView sprite={stop.sprite} />
      <span class="name">{stop.label}</span>
    </>
  );
  const about = `${stop.kind}: ${stop.label}`;
  return stop.key ? (
    <button type="button" class="stop" aria-label={about} onClick={(tap) => press(tap, stop.key)}>
      {shown}
    </button>
  ) : (
    <div class={stop.is_in_reach ? "stop" : "stop gone"} title={about}>
      {shown}
    </div>
  );
}

function Roads({ stops, below }: { stops: Stop[]; below: number }): JSX.Element | null {
  if (!below) return null;
  const middle = (lane: number, count: number): number => (100 * (lane + 0.5)) / count;
  return (
    <svg class="roads" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      {stops.flatMap((stop, lane) =>
        stop.exits.map((exit) => {
          const [from, to] = [middle(lane, stops.length), middle(exit, below)];
          const lean = (to - from) / 5;
          return (
            <path
              key={`${lane} ${exit}`}
              class={stop.is_in_reach ? "" : "gone"}
              d={`M${from + lean} 0L${to - lean} 10`}
            />
          );
        }),
      )}
    </svg>
  );
}
