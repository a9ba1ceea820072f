import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SagaThing } from "../../types.ts";
import { painted, penOf, type Rows, rowsOf } from "./pictures.ts";

interface Props {
  /** It is an ID such as "gear/mace", or the picture itself. */
  of: string | Rows;
  kind?: string;
  style?: Record<string, string | number>;
}

/** Its size is its own in pixels, times the style sheet's --pixel. */
export function Picture({ of, kind = "", style }: Props): JSX.Element {
  const source = painted(typeof of === "string" ? rowsOf(of) : of);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = penOf(canvas.current as HTMLCanvasElement);
    pen.clearRect(0, 0, source.width, source.height);
    pen.drawImage(source, 0, 0);
  }, [source]);
  return (
    <canvas
      ref={canvas}
      class={`picture ${kind}`}
      width={source.width}
      height={source.height}
      style={{ "--columns": source.width, ...style }}
    />
  );
}

/** A user's own item, technique or monster looks like the ordinary one of its kind. */
export function pictureOf({ kind, id, like }: SagaThing): Rows {
  if (kind === "item") return rowsOf(`gear/${id}`, `gear/plain ${like}`);
  return kind === "move" ? rowsOf(`moves/${id}`, `moves/${like}`) : rowsOf(`monsters/${like}`);
}

const REPEATS = 3;

/** A backdrop under the sky. It repeats sideways, to fill a wide screen. */
export function Landscape({ id }: { id: string }): JSX.Element {
  const source = painted(landscapeRows(id), false);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = penOf(canvas.current as HTMLCanvasElement);
    pen.clearRect(0, 0, REPEATS * source.width, source.height);
    for (let at = 0; at < REPEATS; at++) pen.drawImage(source, at * source.width, 0);
  }, [source]);
  return (
    <div class="landscape" data-place={id}>
      <canvas ref={canvas} width={REPEATS * source.width} height={source.height} />
    </div>
  );
}

export const landscapeRows = (id: string): Rows => rowsOf(`landscapes/${id}`, "landscapes/road");
