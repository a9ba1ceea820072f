// Draws whatever parts a screen has. The style sheets place them, by the screen's layout.

import type { JSX } from "preact";
import type { Screen, ShownAdvice } from "../../types.ts";
import { view } from "../view.ts";
import { ChartView } from "./Chart.tsx";
import { Fields } from "./Fields.tsx";
import { Gauges } from "./Gauges.tsx";
import { GridView } from "./Grid.tsx";
import { List } from "./List.tsx";
import { Progress } from "./Notices.tsx";
import { RouteView } from "./Route.tsx";
import { Scene } from "./Scene.tsx";
import { TableView } from "./Table.tsx";
import { Log, Text } from "./Text.tsx";

export function Stage({ screen }: { screen: Screen }): JSX.Element {
  const { cursor, progress } = screen;
  return (
    <div class="stage">
      <Gauges gauges={screen.gauges} />
      <Text kind="notes" blocks={screen.notes} />
      {screen.chart && <ChartView chart={screen.chart} cursor={cursor} />}
      <Scene
        figures={screen.scene.filter((one) => one.role !== "entry")}
        caption={screen.caption}
      />
      <Fields fields={screen.fields} cursor={cursor} />
      {screen.grid && <GridView grid={screen.grid} cursor={cursor} />}
      {screen.table && <TableView table={screen.table} />}
      <RouteView rows={screen.route} />
      <Log blocks={screen.lines} />
      {screen.tip && (
        <p class="tip" key={screen.tip}>
          <b>{view.words.tip}</b> {screen.tip}
        </p>
      )}
      {screen.advice && <Coach advice={screen.advice} />}
      {progress && <Progress kind="progress" label={progress.label} share={progress.share} />}
      <List screen={screen} />
    </div>
  );
}

function Coach({ advice }: { advice: ShownAdvice }): JSX.Element {
  return (
    <section class="advice">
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
