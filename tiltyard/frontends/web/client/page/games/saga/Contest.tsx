// A duel or a fight with a monster: the two of them, and what the foe means to do.

import type { JSX } from "preact";
import type {
  DuelFighter,
  Ending,
  SagaDuel,
  SagaFight,
  SagaOffer,
  SagaPreview,
  SagaTell,
} from "../../../types.ts";
import { Doll } from "../../art/Doll.tsx";
import { type Look, rivalLook } from "../../art/looks.ts";
import { Picture, pictureOf } from "../../art/Picture.tsx";
import { rowsOf } from "../../art/pictures.ts";
import { Arena } from "../../board/Arena.tsx";
import { Occasion } from "../../board/Board.tsx";
import { percent, signed } from "../../board/numbers.ts";
import { Bar, type Outlook, Sign } from "../../board/Sign.tsx";
import { isPointed } from "../../board/Tile.tsx";
import { view } from "../../view.ts";

interface Props<Scene> {
  scene: Scene;
  offers: SagaOffer[];
  place: string;
  look: Look;
  fired?: string[];
}

export function DuelArena(props: Props<SagaDuel> & { ending?: Ending | null }): JSX.Element {
  const { scene, offers, place, look, fired } = props;
  const outlook = outlookOf(offers);
  const isWon = scene.fighters[0]?.pose === "victor";
  const ending: Ending | null | undefined =
    props.ending ??
    (scene.fighters.some((one) => one.pose === "fallen")
      ? { result: isWon ? "win" : "loss", title: view.words[isWon ? "victory" : "defeat"] }
      : null);
  const sides = scene.fighters.map((one, seat) => ({
    id: scene.rival.id,
    name: one.name,
    key: seat ? "D" : "K",
    pose: seat && !one.move && scene.deeds.length ? "ready" : one.pose,
    health: one.health.amount,
    figure: seat ? (
      <Doll
        look={rivalLook(scene.rival)}
        pose={one.move || !scene.deeds.length ? one.pose : `${one.pose} soon`}
      />
    ) : (
      <Doll look={look} pose={one.pose} fired={fired} />
    ),
    above: ending ? null : seat && !one.move ? <Tells scene={scene} /> : <Call {...one} />,
    marks: <Marks seat={seat} />,
    plate: (
      <>
        <Bar of="lives" meter={one.health} outlook={seat ? outlook.dealt : outlook.taken} />
        <Bar of="stamina" meter={one.stamina} outlook={seat ? outlook.drained : outlook.stamina} />
      </>
    ),
  }));
  return (
    <Arena place={place} sides={sides}>
      {ending && <Occasion ending={ending} />}
    </Arena>
  );
}

/** A fighter's move, once it is made. A knight who has not moved may be holding a charged blow. */
export function Call({ move, call, pose }: DuelFighter): JSX.Element | null {
  if (!move) return call ? <Sign of="charged" tone="banner" /> : null;
  return (
    <span class="banner" role="img" aria-label={call}>
      <Picture of={rowsOf(`moves/${move}`, `moves/${pose}`, "moves/fair")} />
    </span>
  );
}

function Tells({ scene: { deeds, coming } }: { scene: SagaDuel }): JSX.Element | null {
  const [tell, feint] = deeds;
  if (!tell) return null;
  return (
    <div class="tells">
      <div class="banner tell">
        <Told tell={tell} />
        <span class="name label">{tell.move.name}</span>
        {feint && (
          <span class="feint">
            <Sign of="feint">{percent(feint.chance)}</Sign>
            <Told tell={feint} />
          </span>
        )}
      </div>
      {coming.length > 0 && (
        <div class="banner coming">
          <small>{view.words.next}</small>
          {coming.map((one, at) => (
            <Told key={at} tell={one} />
          ))}
        </div>
      )}
    </div>
  );
}

function Told({ tell: { move, damage } }: { tell: SagaTell }): JSX.Element {
  return (
    <span class="deed" title={move.name}>
      <span role="img" aria-label={move.name}>
        <Picture of={pictureOf(move)} />
      </span>
      {damage > 0 && <b>{damage}</b>}
    </span>
  );
}

/** What the last round or exchange did to one side, besides wounding him. */
function Marks({ seat }: { seat: number }): JSX.Element {
  const round = view.events.findLast((one) => one.tag === "exchanged");
  const happened = round?.tag === "exchanged" ? round.happened : [];
  const own = happened.filter((one) => one.seat === seat).slice(-3);
  const has = (tag: string): boolean => view.events.some((one) => one.tag === tag);
  return (
    <>
      {(seat ? has("feinted") : has("dodge")) && <Sign of={seat ? "feint" : "dodge"} />}
      {seat === 1 && has("hide") && <Sign of="armour" />}
      {seat === 1 && has("flies") && <Sign of="dodge" />}
      {seat === 0 && has("steals") && <Sign of="gold">−</Sign>}
      {seat === 0 && has("drains") && <Sign of="might">−</Sign>}
      {own.map((one, at) => {
        const key = `${view.turn} ${at}`;
        if (one.tag === "turnips" || one.tag === "thrown")
          return <Sign key={key} of="turnip" tone="thrown" />;
        if (one.tag === "forced") return <Sign key={key} of="lock" />;
        if (one.tag === "primed") return <Sign key={key} of="charged" />;
        if (one.tag === "pierce") return <Sign key={key} of="armour" />;
        const isWinded = ["drain", "sap", "flow", "snack"].includes(one.tag);
        return (
          isWinded && (
            <Sign key={key} of="stamina">
              {signed(-one.amount)}
            </Sign>
          )
        );
      })}
    </>
  );
}

export function FightArena({ scene, offers, place, look, fired }: Props<SagaFight>): JSX.Element {
  const { knight, monster, bites, dodge } = scene;
  const [outlook, [bite, ...later]] = [outlookOf(offers), bites];
  const sides = [
    {
      name: knight.name,
      key: "K",
      pose: knight.pose,
      health: knight.health.amount,
      figure: <Doll look={look} pose={knight.pose} fired={fired} />,
      marks: <Marks seat={0} />,
      plate: (
        <>
          <Bar of="lives" meter={knight.health} outlook={outlook.taken} />
          <Bar of="might" meter={knight.stamina} outlook={outlook.stamina} />
        </>
      ),
    },
    {
      id: scene.id,
      name: monster.name,
      pose: monster.health.amount ? monster.pose : "fallen",
      health: monster.health.amount,
      figure: <Picture of={`monsters/${scene.picture}`} />,
      marks: <Marks seat={1} />,
      above: monster.health.amount > 0 && (
        <div class="tells">
          <div class="banner tell">
            <span class="deed">
              <Picture of={bite ? "moves/bite" : "moves/rest"} />
              <b>{bite}</b>
            </span>
            <span class="feint">
              <Sign of="dodge">{percent(dodge)}</Sign>
            </span>
          </div>
          <div class="banner coming">
            <small>{view.words.next}</small>
            <b>{later.join(" · ")}</b>
          </div>
        </div>
      ),
      plate: <Bar of="lives" meter={monster.health} outlook={outlook.dealt} />,
    },
  ];
  return <Arena place={place} sides={sides} />;
}

/** The bars show the most that the pointed move can do if the tell is true. */
function outlookOf(offers: SagaOffer[]): Record<string, Outlook | undefined> {
  const ways = offers.find((one) => isPointed(one.move))?.previews ?? [];
  const most = (amount: (way: SagaPreview) => number): Outlook => {
    const changes = ways.filter((way) => !way.is_feint).map(amount);
    const change = changes.sort((one, other) => Math.abs(other) - Math.abs(one))[0] ?? 0;
    return { change, isSure: ways.every((way) => amount(way) === change) };
  };
  return {
    taken: most((way) => -way.taken),
    dealt: most((way) => -way.dealt),
    stamina: most((way) => way.stamina),
    drained: { ...most((way) => -way.drained), isSure: false },
  };
}
