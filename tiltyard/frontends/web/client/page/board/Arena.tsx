// Two who face each other on a landscape, with their bars below.

import type { ComponentChildren, JSX } from "preact";
import { Landscape } from "../art/Picture.tsx";
import { dropFocus } from "../parts/Button.tsx";
import { choose } from "../play.ts";
import { view } from "../view.ts";
import { Changes } from "./Sign.tsx";

export interface Side {
  /** A figure with another ID arrives anew. */
  id?: string;
  figure: ComponentChildren;
  pose?: string;
  /** Its changes fly up over the figure. */
  health?: number;
  /** This hangs over his head. */
  above?: ComponentChildren;
  /** These show what else has just befallen him. */
  marks?: ComponentChildren;
  name?: string;
  /** A touch on the figure makes this choice, which opens a page about him. */
  key?: string;
  plate?: ComponentChildren;
}

interface Props {
  place: string;
  sides: Side[];
  children?: ComponentChildren;
}

export function Arena({ place, sides, children }: Props): JSX.Element {
  return (
    <div class="arena">
      <div class="ground">
        <Landscape id={place} />
        {sides.map((side, seat) => (
          <Stand key={`${seat} ${side.id}`} side={side} seat={seat} />
        ))}
        {children}
      </div>
      {sides.some((one) => one.plate) && (
        <div class="plates">
          {sides.map(({ name, plate }, seat) => (
            <section key={seat} aria-label={name || undefined}>
              <h2>{name}</h2>
              {plate}
            </section>
          ))}
        </div>
      )}
    </div>
  );
}

function Stand({ side, seat }: { side: Side; seat: number }): JSX.Element {
  const page = view.asking.choices.find((one) => one.key === side.key);
  return (
    <div class="stand" data-seat={seat} data-pose={side.pose}>
      <div class="above">{side.above}</div>
      <div class="body">{side.figure}</div>
      {side.health !== undefined && <Changes value={side.health} />}
      <div class="marks">{side.marks}</div>
      {page && (
        <button
          type="button"
          class="cover"
          aria-label={side.name}
          onClick={(event) => {
            dropFocus(event);
            if (!view.isAnimating) choose(page.key);
          }}
        />
      )}
    </div>
  );
}
