import type { JSX } from "preact";
import { view } from "../view.ts";
import { type Look, layersOf } from "./looks.ts";
import { Picture } from "./Picture.tsx";

interface Props {
  look: Look;
  pose?: string;
  /** These items flash. */
  fired?: string[];
}

/** He faces right. The style sheet moves his parts into the pose. */
export function Doll({ look, pose = "ready", fired = [] }: Props): JSX.Element {
  return (
    <span class="doll" data-pose={pose}>
      {layersOf(look, pose).map(({ part, item = "", rows, x, y }) => (
        <Picture
          key={`${part} ${item} ${fired.includes(item) && view.turn}`}
          of={rows}
          kind={`${part} ${fired.includes(item) ? "fired" : ""}`}
          style={{ "--x": x, "--y": y }}
        />
      ))}
    </span>
  );
}
