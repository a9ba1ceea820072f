import type { JSX } from "preact";
import type { Chart } from "../../types.ts";
import { send } from "../play.ts";

/** With a cursor, an unseen slider lies over the chart, for fingers, keys and screen readers. */
export function ChartView({ chart, cursor }: { chart: Chart; cursor?: number }): JSX.Element {
  const last = Math.max(chart.bars.length - 1, 1);
  const x = (at: number): number => (100 * at) / last;
  const y = (at: number): number => 100 - 100 * (chart.bars[at] ?? 0);
  const points = chart.bars.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  const place = (at: number): Record<string, string> => ({ left: `${x(at)}%`, top: `${y(at)}%` });
  return (
    <figure class="chart">
      <figcaption>{chart.title}</figcaption>
      <div class="scale" aria-hidden="true">
        {chart.scale.map((label, at) => (
          <span key={at}>{label}</span>
        ))}
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <line x2="100" y1="50" y2="50" />
          <polyline points={points} />
          {cursor !== undefined && <line class="cursor" x1={x(cursor)} x2={x(cursor)} y2="100" />}
        </svg>
        {cursor !== undefined && <i class="dot" style={place(cursor)} />}
        {chart.marks.map(
          (mark, at) =>
            mark.trim() && (
              <i key={at} class="mark" data-mark={mark} style={place(at)} aria-hidden="true">
                {mark}
              </i>
            ),
        )}
        {cursor !== undefined && (
          <input
            type="range"
            min={1}
            max={last + 1}
            value={cursor + 1}
            aria-label={chart.title}
            onInput={(event) => send(["point", event.currentTarget.valueAsNumber - 1])}
          />
        )}
      </div>
      <p class="legend">
        {chart.legend.split("  ").map(
          (entry) =>
            entry && (
              <span key={entry}>
                <i class="mark" data-mark={entry[0]}>
                  {entry[0]}
                </i>
                {entry.slice(1)}
              </span>
            ),
        )}
      </p>
    </figure>
  );
}
