// Draws a page of text, tables or charts. The style sheets place them, by the screen's layout.

import type { JSX } from "preact";
import type { Screen, ShownAdvice } from "../../types.ts";
import { Landscape } from "../art/Picture.tsx";
import { ChartView } from "./Chart.tsx";
import { Fields } from "./Fields.tsx";
import { GridView } from "./Grid.tsx";
import { History } from "./History.tsx";
import { Menu } from "./Menu.tsx";
import { Progress } from "./Notices.tsx";
import { Scene } from "./Scene.tsx";
import { TableView } from "./Table.tsx";
import { Text } from "./Text.tsx";

const SCENIC = ["menu", "story"];

export function Stage({ screen }: { screen: Screen }): JSX.Element {
  const { cursor, progress } = screen;
  const games = screen.scene.filter((one) => one.role === "row");
  return (
    <div class="stage">
      {SCENIC.includes(screen.layout) && <Landscape id="road" />}
      {screen.chart && <ChartView chart={screen.chart} cursor={cursor} />}
      <Scene
        figures={screen.scene.filter((one) => one.role !== "entry" && one.role !== "row")}
        caption={screen.caption}
      />
      <Fields fields={screen.fields} cursor={cursor} />
      {screen.grid && <GridView grid={screen.grid} cursor={cursor} />}
      {screen.table &&
        (games.length ? (
          <History table={screen.table} games={games} />
        ) : (
          <TableView table={screen.table} />
        ))}
      <Text kind="lines log" blocks={screen.lines} />
      {screen.advice && <Coach advice={screen.advice} />}
      {progress && <Progress kind="progress" label={progress.label} share={progress.share} />}
      <Menu screen={screen} />
    </div>
  );
}

export function Coach({ advice }: { advice: ShownAdvice }): JSX.Element {
  return (
    <section class="coaching">
      <h2>{advice.title}</h2>
      <ul>
        {advice.options.map(({ label, figure, remark }) => (
          <li key={label} class={remark ? "good" : ""}>
            <span class="label">{label}</span> <b>{figure}</b> <span>{remark}</span>
          </li>
        ))}
      </ul>
      <p>{advice.reason}</p>
    </section>
  );
}
