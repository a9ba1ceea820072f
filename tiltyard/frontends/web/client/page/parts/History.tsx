// The saved games, each with its picture. A second touch opens one.

import type { JSX } from "preact";
import type { Figure, Table } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { entryPicture } from "./Menu.tsx";
import { pick } from "./Table.tsx";

export function History({ table, games }: { table: Table; games: Figure[] }): JSX.Element {
  const [headings = [], ...rows] = table.rows;
  return (
    <div class="tiles menu games">
      {rows.map(([id, begun, game, details, result, accuracy], at) => (
        <button
          key={id}
          type="button"
          class="tile"
          data-cursor={at}
          data-pointed={at === table.marked}
          aria-current={at === table.marked}
          onClick={(event) => pick(event, at)}
        >
          <Picture of={entryPicture(games[at]?.id ?? "")} />
          <span class="wording">
            <b>{game}</b>
            <span>{[details, result].filter(Boolean).join(" · ")}</span>
            <span>{[begun, id].join(" · ")}</span>
          </span>
          {accuracy && (
            <span class="accuracy">
              <small>{headings.at(-1)}</small> <b class="amount">{accuracy}</b>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
