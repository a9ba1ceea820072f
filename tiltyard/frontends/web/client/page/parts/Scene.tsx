import type { JSX } from "preact";
import type { Figure } from "../../types.ts";
import { linkTo } from "../history.ts";
import { runsOf } from "../runs.ts";
import { press } from "./Button.tsx";
import { CopyBox } from "./CopyBox.tsx";
import { Gauges } from "./Gauges.tsx";
import { SpriteView } from "./Sprite.tsx";
import { Text } from "./Text.tsx";

/** Neighbours with the same role stand together in a group. */
export function Scene(props: { figures: Figure[]; caption: string }): JSX.Element | null {
  const { figures, caption } = props;
  if (!figures.length && !caption) return null;
  return (
    <div class="scene">
      {caption && <p class="caption">{caption}</p>}
      {runsOf(figures, (figure) => figure.role).map(({ name, items }, at) => (
        <div key={`${name} ${at}`} class="group" data-role={name}>
          {items.map(([figure, index]) => (
            <FigureView key={index} figure={figure} />
          ))}
        </div>
      ))}
    </div>
  );
}

function FigureView({ figure }: { figure: Figure }): JSX.Element {
  const { role, name, about, key } = figure;
  return (
    <div class="figure" data-pose={figure.pose}>
      <SpriteView key={role === "rival" ? name : ""} sprite={figure.sprite} />
      {name && <h2>{name}</h2>}
      {about && role !== "link" && <p class="about">{about}</p>}
      <Text kind="lines" blocks={figure.lines} />
      <Gauges gauges={figure.gauges} />
      {figure.link && role === "link" && <CopyBox name={name} text={linkTo(figure.link)} />}
      {role === "boast" && <CopyBox name={name} text={`${about} ${linkTo(figure.link)}`} />}
      {key && (
        <button
          type="button"
          class="cover"
          aria-label={name}
          onClick={(event) => press(event, key)}
        />
      )}
    </div>
  );
}
