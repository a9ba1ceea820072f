// A chapter's map. The knight stands on it, and goes to the place that is touched.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SagaMap, SagaOffer, SagaPlace } from "../../../types.ts";
import { Doll } from "../../art/Doll.tsx";
import { headOf, type Look } from "../../art/looks.ts";
import { Picture, pictureOf } from "../../art/Picture.tsx";
import { type Rows, rowsOf } from "../../art/pictures.ts";
import type { About } from "../../board/Note.tsx";
import { percent } from "../../board/numbers.ts";
import { Gain, Sign } from "../../board/Sign.tsx";
import { choiceOf, Tile } from "../../board/Tile.tsx";
import { view } from "../../view.ts";

interface Props {
  map: SagaMap;
  chapter: string;
  offers: SagaOffer[];
  look: Look;
  fired: string[];
}

/** These are in per cent: across the lanes, and along the days from the start to the town. */
type Spot = [across: number, along: number];

const TREES = [...Array(16).keys()];

export function Road({ map: { days, path }, chapter, offers, look, fired }: Props): JSX.Element {
  const spot = (day: number, lane: number): Spot => {
    const lanes = days[day]?.length ?? 1;
    const bend = lanes > 1 ? ((day * 5 + lane * 3) % 5) - 2 : 0;
    return [(100 * (lane + 0.5)) / lanes + 1.5 * bend, (100 * (day + 1.45)) / (days.length + 1.05)];
  };
  const today = path.length;
  const walked = [spot(-1, 0), ...path.map((lane, day) => spot(day, lane))];
  const here = walked.at(-1) as Spot;
  const pointed = view.pointed;
  const roads = days.flatMap((places, day) =>
    places.flatMap((place, lane) => {
      const isLit = pointed === idOf(place, day, lane);
      const kind = isLit ? "lit" : place.is_in_reach ? "open" : "gone";
      return place.exits.map((exit) => road(spot(day, lane), spot(day + 1, exit), kind));
    }),
  );
  const next = days[today]?.flatMap((one, lane) => (one.key ? [spot(today, lane)] : [])) ?? [];
  const token = useRef<HTMLSpanElement>(null);
  useEffect(() => token.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), []);
  return (
    <div class="map" data-place={chapter} style={{ "--days": days.length + 1 }}>
      <div class="land">
        {TREES.map((at) => (
          <Picture
            key={at}
            of={rowsOf(`scenery/${chapter} ${1 + (at % 3)}`, `scenery/woods ${1 + (at % 3)}`)}
            kind="spot tree"
            style={placed([[3, 97, 34, 66][at % 4] ?? 0, 4 + ((at * 37) % 94)])}
          />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <g>
            {roads}
            {walked.slice(1).map((to, day) => road(walked[day] as Spot, to, "walked"))}
            {next.map((to) => road(here, to, "lit"))}
          </g>
        </svg>
        {days.flatMap((places, day) =>
          places.map((place, lane) =>
            path[day] === lane && day === today - 1 ? null : (
              <Stop
                key={`${day} ${lane}`}
                place={place}
                id={idOf(place, day, lane)}
                offer={offers.find((one) => place.key && choiceOf(one.move)?.key === place.key)}
                style={placed(spot(day, lane))}
              />
            ),
          ),
        )}
        <span ref={token} class="spot token" style={placed(here)}>
          <Doll look={look} fired={fired} />
        </span>
      </div>
    </div>
  );
}

const idOf = (place: SagaPlace, day: number, lane: number): string => place.key || `${day} ${lane}`;
const placed = ([across, along]: Spot): Record<string, string> => ({
  "--across": `${across}%`,
  "--along": `${along}%`,
});

function road([x, from]: Spot, [toX, to]: Spot, kind: string): JSX.Element {
  const [y, toY] = [100 - from, 100 - to];
  const half = (y + toY) / 2;
  return <path class={kind} d={`M${x} ${y}C${x} ${half} ${toX} ${half} ${toX} ${toY}`} />;
}

interface StopProps {
  place: SagaPlace;
  id: string;
  offer?: SagaOffer;
  style: Record<string, string>;
}

function Stop({ place, id, offer, style }: StopProps): JSX.Element {
  const shown = (
    <>
      <Picture of={pictureOfPlace(place)} kind={place.kind} />
      {place.prize && <Picture of={pictureOf(place.prize)} kind="prize" />}
      {place.kind === "town" && place.rival && <Picture of={headOf(place.rival)} kind="prize" />}
    </>
  );
  if (!place.is_in_reach) {
    return (
      <span class="spot stop gone" style={style}>
        {shown}
      </span>
    );
  }
  const [way] = offer?.previews ?? [];
  return (
    <Tile
      choice={offer && choiceOf(offer.move)}
      name={{ id, label: `${place.kind_name}: ${place.name}. ${place.about}` }}
      kind={`spot stop ${offer ? "next" : ""}`}
      style={style}
      isReadFirst
      isNameless
    >
      {shown}
      {offer && (
        <span class="toll">
          <Gain of={offer.is_risky ? "skull" : "lives"} by={-(way?.taken ?? 0)} />
          <Gain of="gold" by={way?.gold ?? 0} />
          {offer.chance !== null && <Sign of="odds">{percent(offer.chance)}</Sign>}
          {!way && offer.chance === null && <span class="label">{place.kind_name}</span>}
        </span>
      )}
    </Tile>
  );
}

function pictureOfPlace({ kind, id, monster, rival }: SagaPlace): Rows {
  if (monster) return pictureOf(monster);
  if (kind === "rival" && rival) return headOf(rival);
  const own = kind === "armourer" || kind === "tavern" ? kind : id;
  return rowsOf(`places/${own}`, `places/${kind}`, "things/castle");
}

/** Tells of a place of a later day, if one is pointed at. */
export function aboutPlace({ days }: SagaMap): About | undefined {
  const [day = -1, lane = -1] = view.pointed.split(" ").map(Number);
  const place = days[day]?.[lane];
  return place && { label: place.name, text: place.about };
}
