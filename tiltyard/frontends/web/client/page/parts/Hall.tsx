import type { JSX } from "preact";
import type { Screen } from "../../types.ts";
import { Doll } from "../art/Doll.tsx";
import { knightWith } from "../art/looks.ts";
import { Picture } from "../art/Picture.tsx";
import { Arena } from "../board/Arena.tsx";
import { Tile } from "../board/Tile.tsx";
import { entryPicture } from "./Menu.tsx";
import { spansOf } from "./Text.tsx";

const KIT = { sword: "honest", shield: "plain", helmet: "winged", mail: "hauberk", lance: "lance" };

export function Hall({ screen }: { screen: Screen }): JSX.Element {
  const sides = [
    { figure: <Doll look={knightWith(KIT)} /> },
    { figure: <Picture of="monsters/wyrm" /> },
  ];
  const [lead, ...others] = screen.scene.map((entry) => {
    const about = entry.lines.flatMap(spansOf)[0]?.text ?? "";
    return { ...entry, about, choice: screen.choices.find((one) => one.key === entry.key) };
  });
  return (
    <div class="board" data-kind="hall">
      <div class="scene">
        <Arena place="hills" sides={sides}>
          <div class="sign-board">
            <p class="logo" aria-hidden="true">
              {screen.title}
            </p>
            <p>{screen.notes.flatMap(spansOf)[0]?.text}</p>
          </div>
        </Arena>
      </div>
      <div class="panel">
        <Tile choice={lead?.choice} kind="onward lead">
          <span class="label">{lead?.name}</span>
          <small>{lead?.about}</small>
        </Tile>
        <div class="tiles doors">
          {others.map(({ id, name, about, choice }) => (
            <Tile key={id} choice={choice}>
              <Picture of={entryPicture(id)} />
              <span class="name">{name}</span>
              <span class="about">{about}</span>
            </Tile>
          ))}
        </div>
      </div>
    </div>
  );
}
