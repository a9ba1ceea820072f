import type { JSX } from "preact";
import type { Figure } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { linkTo } from "../history.ts";
import { runsOf } from "../runs.ts";
import { Boast } from "./Boast.tsx";
import { CopyBox } from "./CopyBox.tsx";
import { Gauges } from "./Gauges.tsx";
import { entryPicture } from "./Menu.tsx";
import { Text } from "./Text.tsx";

/** Neighbours with the same role stand together in a group. */
export function Scene(props: { figures: Figure[]; caption: string }): JSX.Element | null {
  const { figures, caption } = props;
  if (!figures.length && !caption) return null;
  return (
    <div class="figures-row">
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
  const { role, name, about, id } = figure;
  return (
    <div class="figure">
      {role === "picture" && <Picture of={entryPicture(id)} />}
      {name && <h2>{name}</h2>}
      {role === "boast" ? <Boast figure={figure} /> : about && <p class="about">{about}</p>}
      <Text kind="lines" blocks={figure.lines} />
      <Gauges gauges={figure.gauges} />
      {figure.link && role === "link" && <CopyBox name={name} text={linkTo(figure.link)} />}
      {role === "boast" && <CopyBox name={name} text={`${about} ${linkTo(figure.link)}`} />}
    </div>
  );
}
