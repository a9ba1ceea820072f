import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Table } from "../../types.ts";
import { choose, send } from "../play.ts";
import { view } from "../view.ts";
import { dropFocus, press } from "./Button.tsx";

const PAGE_ROWS = 100;

/** A second click on a row or a cell opens it. */
export function pick(event: MouseEvent, cursor: number): void {
  dropFocus(event);
  if (cursor === view.screen.cursor) choose("enter");
  else send(["point", cursor]);
}

export function TableView({ table }: { table: Table }): JSX.Element {
  const [limit, setLimit] = useState(PAGE_ROWS);
  const { marked, keys, align } = table;
  const [headings = [], ...rows] = table.rows;
  const canPick = marked !== null && !keys.length;
  const side = (column: number): string => (align[column] === ">" ? "right" : "");
  const button = (
    label: string,
    onClick: (event: MouseEvent) => void,
    cursor?: number,
  ): JSX.Element => (
    <button type="button" data-cursor={cursor} onClick={onClick}>
      {label}
    </button>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
    <div class={canPick ? "table picking" : "table"} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => {
              const key = keys[column];
              const Cell = heading ? "th" : "td";
              return (
                <Cell key={column} class={side(column)}>
                  {key ? button(heading, (event) => press(event, key)) : heading}
                </Cell>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit).map((row, at) => (
            <tr key={at} aria-current={at === marked}>
              {row.map((cell, column) => (
                <td key={column} class={side(column)}>
                  {canPick && !column ? button(cell, (event) => pick(event, at), at) : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <button type="button" class="choice" onClick={() => setLimit(limit * 3)}>
          <span class="label">{view.words.more_rows}</span>
        </button>
      )}
    </div>
  );
}
