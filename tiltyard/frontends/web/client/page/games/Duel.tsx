// The two-fighter duel.

import type { JSX } from "preact";
import type { DuelFieldView, DuelPreview } from "../../types.ts";
import { Doll } from "../art/Doll.tsx";
import { duellist } from "../art/looks.ts";
import { Picture } from "../art/Picture.tsx";
import { Arena } from "../board/Arena.tsx";
import { Board, Occasion } from "../board/Board.tsx";
import { number } from "../board/numbers.ts";
import { Bar, Gain, Sign } from "../board/Sign.tsx";
import { choiceOf, isPointed, Tile } from "../board/Tile.tsx";
import { view } from "../view.ts";
import { Call } from "./saga/Contest.tsx";

export function Duel({ field }: { field: DuelFieldView }): JSX.Element {
  const { ending } = view.screen;
  const asked = view.asking.view?.tag === "field" ? view.asking.view : field;
  const pointed = asked.previews.find((one) => isPointed(one.move));
  const sides = field.fighters.map((one, seat) => {
    const isAsked = seat === field.asked_seat;
    const wound = pointed && !isAsked ? { change: -pointed.damage, isSure: false } : undefined;
    const effort = pointed && isAsked ? { change: pointed.stamina, isSure: true } : undefined;
    return {
      name: (isAsked && view.screen.is_secret ? "▶ " : "") + one.name,
      pose: one.pose,
      health: one.health.amount,
      figure: <Doll look={duellist(seat)} pose={one.pose} />,
      above: !ending && <Call {...one} />,
      plate: (
        <>
          <Bar of="lives" meter={one.health} outlook={wound} />
          <Bar of="stamina" meter={one.stamina} outlook={effort} />
          <small class="faint">{one.about}</small>
        </>
      ),
    };
  });
  // Between two people, whose turn it is matters more than the last round, which the scene shows.
  const lines = view.screen.is_secret || ending ? view.screen.lines.slice(-1) : field.lines;
  return (
    <Board
      kind="contest duel"
      scene={
        <Arena place="lists" sides={sides}>
          {ending && <Occasion ending={ending} />}
        </Arena>
      }
      note={{ lines, words: 22, isCoachFirst: true }}
      drawn={asked.previews.map((one) => choiceOf(one.move)?.key ?? "")}
    >
      {asked.previews.length > 0 && (
        <div class="tiles moves" data-count="4">
          {asked.previews.map((one) => (
            <Move key={one.move} preview={one} />
          ))}
        </div>
      )}
    </Board>
  );
}

function Move({ preview: { move, name, stamina, damage } }: { preview: DuelPreview }): JSX.Element {
  const choice = choiceOf(move);
  const shown = (
    <>
      <span class="head">
        <Picture of={`moves/${move}`} />
      </span>
      <span class="effect">
        <span class="name label">{name}</span>
        <span class="ways">
          {damage > 0 && <Sign of="damage">{number(damage)}</Sign>}
          <Gain of="stamina" by={stamina} />
        </span>
      </span>
    </>
  );
  return choice ? (
    <Tile choice={choice}>{shown}</Tile>
  ) : (
    <button type="button" class="tile" aria-disabled="true">
      {shown}
    </button>
  );
}
