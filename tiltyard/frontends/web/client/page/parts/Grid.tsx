import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Grid } from "../../types.ts";
import { pick } from "./Table.tsx";

export function GridView({ grid, cursor }: { grid: Grid; cursor: number }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const labels = grid.labels.map((label, at) => (grid.starred[at] ? `★${label}` : label));
  const [row, column] = [Math.floor(cursor / labels.length), cursor % labels.length];
  useLayoutEffect(() => {
    box.current
      ?.querySelector("[tabindex='0']")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, []);
  return (
    <div class="grid" ref={box}>
      <table>
        <thead>
          <tr>
            <td />
            {labels.map((label, at) => (
              <th key={label} scope="col" aria-current={at === column}>
                <span>{label}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grid.chances.map((chances, y) => (
            <tr key={y}>
              <th scope="row" aria-current={y === row}>
                {labels[y]}
              </th>
              {chances.map((chance, x) => {
                const at = y * labels.length + x;
                return (
                  <td key={x} class={grid.tones[y]?.[x]}>
                    <button
                      type="button"
                      data-cursor={at}
                      aria-current={at === cursor}
                      tabIndex={at === cursor ? 0 : -1}
                      onClick={(event) => pick(event, at)}
                    >
                      {Math.round(100 * chance)}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
