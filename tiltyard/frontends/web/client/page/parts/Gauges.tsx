import type { JSX } from "preact";
import type { Gauge } from "../../types.ts";

const percent = (share: number): string => `${100 * Math.min(Math.max(share, 0), 1)}%`;

export function Gauges({ gauges }: { gauges: Gauge[] }): JSX.Element | null {
  if (!gauges.length) return null;
  return (
    <dl class="gauges">
      {gauges.map(({ label, figure, share, colour, lost }) => (
        <div
          key={label}
          style={{
            "--colour": `var(--${colour})`,
            "--share": percent(share),
            "--before": percent(share + lost),
          }}
        >
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
