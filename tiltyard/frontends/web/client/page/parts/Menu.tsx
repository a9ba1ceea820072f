// The listed choices of a page that is not a game. In a menu, each has a picture.

import type { JSX } from "preact";
import type { Screen } from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { type Rows, rowsOf } from "../art/pictures.ts";
import { Tile } from "../board/Tile.tsx";
import { spansOf } from "./Text.tsx";

const PICTURES: Record<string, string> = {
  saga: "things/crown",
  hero: "monsters/goblin",
  duel: "things/swords",
  armoury: "things/anvil",
  history: "things/scroll",
  lab: "things/flask",
  workshop: "things/robot",
  marking: "things/envelope",
  classic: "monsters/goblin",
  siege: "things/castle",
  daily: "things/sun",
  lesson: "portraits/coach",
  language: "portraits/herald",
  light: "things/sun",
  dark: "things/moon",
  animation: "places/horse",
  turns: "things/hourglass",
};

export const entryPicture = (id: string): Rows =>
  rowsOf(PICTURES[id] ?? "", `things/${id}`, `portraits/${id}`, "things/horseshoe");

export function Menu({ screen }: { screen: Screen }): JSX.Element | null {
  const listed = screen.choices.filter((one) => one.place === "list");
  if (!listed.length) return null;
  return (
    <div class="tiles menu">
      {listed.map((choice) => {
        const entry = screen.scene.find((one) => one.role === "entry" && one.key === choice.key);
        const about = entry?.lines.flatMap(spansOf)[0]?.text ?? choice.forecast;
        return (
          <Tile key={choice.key} choice={{ ...choice, forecast: "" }}>
            {entry && <Picture of={entryPicture(entry.id)} />}
            {!entry && (
              <b class="amount">
                {choice.disabled_reason ? <Picture of="signs/lock" /> : choice.key}
              </b>
            )}
            <span class="wording">
              <b class="label">{choice.label}</b> <span>{about}</span>
            </span>
          </Tile>
        );
      })}
    </div>
  );
}
