import type { JSX } from "preact";
import type { Gauge } from "../../types.ts";
import { width } from "../board/numbers.ts";

export function Gauges({ gauges }: { gauges: Gauge[] }): JSX.Element | null {
  if (!gauges.length) return null;
  return (
    <dl class="gauges">
      {gauges.map(({ label, figure, share, colour }) => (
        <div
          key={label}
          style={{
            "--colour": `var(--${colour})`,
            "--share": width(share),
          }}
        >
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
