// Hero and Monsters: the knight on his road, and what he meets there.

import type { JSX } from "preact";
import type { HeroPreview, HeroRoadView, HeroThing } from "../../types.ts";
import { Doll } from "../art/Doll.tsx";
import { knightIn } from "../art/looks.ts";
import { Picture } from "../art/Picture.tsx";
import { Arena } from "../board/Arena.tsx";
import { Board, Occasion } from "../board/Board.tsx";
import { Changes, Gain, Sign } from "../board/Sign.tsx";
import { choiceOf, isPointed, Tile } from "../board/Tile.tsx";
import { view } from "../view.ts";

const PICTURES: Record<string, string> = {
  fight: "moves/strike",
  flee: "moves/flee",
  take: "gear/honest",
  leave: "moves/pass",
};
/** With a larger goal than this, the kills are shown only as a number. */
const MOST_SKULLS = 10;

export function Hero({ road }: { road: HeroRoadView }): JSX.Element {
  const { knight, met, kills, turns_left, blow } = road;
  const { ending } = view.screen;
  const asked = view.asking.view?.tag === "road" ? view.asking.view : road;
  const pointed = asked.previews.find((one) => isPointed(one.move));
  const fought = view.events.findLast((one) => one.tag === "fought");
  const isSlain = blow === "aftermath" && fought?.verdict === "kill";
  const lastPose = ending && (ending.result === "win" ? "victor" : "fallen");
  const pose = lastPose ?? (blow ? "strike" : "ready");
  const sides = [
    {
      name: knight.name,
      pose,
      health: knight.lives ?? 0,
      figure: <Doll look={knightIn()} pose={pose} />,
      plate: <Figures thing={knight} after={pointed} isKnight />,
    },
    {
      id: `${road.turn} ${met.id}`,
      name: met.name,
      pose: isSlain ? "fallen" : blow ? "hit" : "",
      figure: <Picture of={met.monster ? `monsters/${met.monster}` : `things/${met.id}`} />,
      plate: <Figures thing={met} />,
    },
  ];
  const skulls = kills.most <= MOST_SKULLS ? [...Array(kills.most).keys()] : [];
  const strip = (
    <>
      <Sign of="skull">
        {kills.amount}
        <small>/{kills.most}</small>
      </Sign>
      <span class="skulls">
        {skulls.map((at) => (
          <Picture
            key={`${at} ${at < kills.amount}`}
            of="signs/skull"
            kind={at < kills.amount ? "fired" : "empty"}
          />
        ))}
      </span>
      {turns_left && <Sign of="turns">{turns_left.amount}</Sign>}
    </>
  );
  return (
    <Board
      kind="contest hero"
      strip={strip}
      scene={
        <div class="journey" style={{ "--walked": road.turn % 20 }}>
          <Arena place="road" sides={sides}>
            {ending && <Occasion ending={ending} />}
          </Arena>
        </div>
      }
      note={{
        lines: ending ? road.lines.slice(-3, -1) : road.lines,
        words: 18,
        isCoachFirst: true,
      }}
      drawn={asked.previews.map((one) => choiceOf(one.move)?.key ?? "")}
    >
      {asked.previews.length > 0 && (
        <div class="tiles moves" data-count="2">
          {asked.previews.map((one) => (
            <Tile key={one.move} choice={choiceOf(one.move)}>
              <Picture of={PICTURES[one.move] ?? ""} />
              <span class="name label">{choiceOf(one.move)?.label}</span>
              <Forecast preview={one} before={asked} />
            </Tile>
          ))}
        </div>
      )}
    </Board>
  );
}

function Figures(props: {
  thing: HeroThing;
  after?: HeroPreview;
  isKnight?: boolean;
}): JSX.Element {
  const { thing, after, isKnight } = props;
  const shown = (now: number, then = now): string => (then === now ? `${now}` : `${now}→${then}`);
  return (
    <p class="numbers">
      {thing.lives !== null && (
        <Sign of="lives">
          {thing.id === "apple" && "+"}
          {shown(thing.lives, after?.is_fatal ? 0 : after?.lives)}
        </Sign>
      )}
      {thing.attack !== null && (
        <Sign of="damage">
          {shown(thing.attack, after?.attack)}
          {isKnight && <Changes value={thing.attack} />}
        </Sign>
      )}
    </p>
  );
}

function Forecast({
  preview,
  before,
}: {
  preview: HeroPreview;
  before: HeroRoadView;
}): JSX.Element {
  const { lives, attack } = before.knight;
  return (
    <span class="ways">
      {preview.is_fatal ? (
        <span class="bad">
          <Picture of="things/grave" kind="monster" />
        </span>
      ) : (
        <Gain of="lives" by={preview.lives - (lives ?? 0)} />
      )}
      <Gain of="damage" by={preview.attack - (attack ?? 0)} />
      <Gain of="skull" by={preview.kills - before.kills.amount} />
    </span>
  );
}
