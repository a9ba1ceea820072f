import type { JSX } from "preact";
import type { SagaThing } from "../../types.ts";
import { painted, type Rows, rowsOf } from "./pictures.ts";

interface Props {
  /** It is an ID such as "gear/mace", or the picture itself. */
  of: string | Rows;
  kind?: string;
  style?: Record<string, string | number>;
}

/** Its size is its own in pixels, times the style sheet's --pixel. */
export function Picture({ of, kind = "", style }: Props): JSX.Element {
  const { address, width, height } = painted(typeof of === "string" ? rowsOf(of) : of);
  return (
    <img
      class={`picture ${kind}`}
      src={address}
      alt=""
      draggable={false}
      width={width}
      height={height}
      style={{ "--columns": width, ...style }}
    />
  );
}

/** A user's own item, technique or monster looks like the ordinary one of its kind. */
export function pictureOf({ kind, id, like }: SagaThing): Rows {
  if (kind === "item") return rowsOf(`gear/${id}`, `gear/plain ${like}`);
  return kind === "move" ? rowsOf(`moves/${id}`, `moves/${like}`) : rowsOf(`monsters/${like}`);
}

/** A backdrop under the sky. It repeats sideways, to fill a wide screen. */
export function Landscape({ id }: { id: string }): JSX.Element {
  return (
    <div class="landscape" data-place={id}>
      <i style={{ backgroundImage: `url(${painted(landscapeRows(id)).address})` }} />
    </div>
  );
}

export const landscapeRows = (id: string): Rows => rowsOf(`landscapes/${id}`, "landscapes/road");
