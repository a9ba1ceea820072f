// The choices outside a contest, as pictures and numbers.

import type { JSX } from "preact";
import type { SagaOffer, SagaPreview } from "../../../types.ts";
import { Picture, pictureOf } from "../../art/Picture.tsx";
import { type Rows, rowsOf } from "../../art/pictures.ts";
import { percent, points } from "../../board/numbers.ts";
import { Gain, Sign } from "../../board/Sign.tsx";
import { choiceOf, Tile } from "../../board/Tile.tsx";
import { press } from "../../parts/Button.tsx";
import { view } from "../../view.ts";

/** An encounter's choices are phrases, which need a row each. The others stand side by side. */
export function Offers({ offers }: { offers: SagaOffer[] }): JSX.Element {
  const isStat = /^(strength|agility) /.test(offers[0]?.move ?? "");
  const isWorded = /^choose /.test(offers[0]?.move ?? "");
  return (
    <div
      class={`tiles ${isWorded ? "rows" : isStat ? "shelf" : "offers"}`}
      data-count={offers.length}
    >
      {offers.map((offer) => (
        <Tile key={offer.move} choice={choiceOf(offer.move)} isReadFirst>
          {isStat ? <Stat offer={offer} /> : <Offer offer={offer} />}
        </Tile>
      ))}
    </div>
  );
}

function Offer({ offer }: { offer: SagaOffer }): JSX.Element {
  const { subject, forfeit, previews, chance } = offer;
  const picture = pictureOfOffer(offer);
  return (
    <>
      {picture.length > 0 && (
        <span class="head">
          <Picture of={picture} kind={(picture[0]?.length ?? 0) > 16 ? "large" : ""} />
          {forfeit && (
            <span class="forfeit">
              <Picture of={pictureOf(forfeit)} />
            </span>
          )}
        </span>
      )}
      <span class="name label">
        {offer.move === "take" ? offer.label : (subject?.name ?? offer.label)}
      </span>
      <span class="outcomes">
        {previews.map((way, at) => (
          <Outcome key={at} way={way} />
        ))}
        {chance !== null && <Sign of="odds">{percent(chance)}</Sign>}
        <Shifts offer={offer} />
        {offer.is_risky && (
          <Sign of={subject ? "load" : "skull"} tone="bad">
            !
          </Sign>
        )}
      </span>
    </>
  );
}

function pictureOfOffer({ subject, move }: SagaOffer): Rows {
  if (subject) return pictureOf(subject);
  const [verb, what] = move.split(" ");
  const others: Record<string, string> = {
    pay: `things/${what}`,
    house: "things/cards",
    decline: "things/grave",
  };
  return rowsOf(others[verb ?? ""] ?? `moves/${move}`);
}

function Outcome({ way }: { way: SagaPreview }): JSX.Element {
  return (
    <span class="way">
      {way.chance < 1 && (
        <Sign of="odds" label={view.words.luck}>
          {percent(way.chance)}
        </Sign>
      )}
      {way.thing && <Picture of={pictureOf(way.thing)} kind={way.thing.kind} />}
      <Gain of="lives" by={-way.taken} />
      <Gain of="gold" by={way.gold} />
      <Gain of="might" by={way.stamina} />
      {way.gain && <span class="gain">{way.gain}</span>}
    </span>
  );
}

/** What the choice does to the odds in the next tourney and for the crown. */
export function Shifts({ offer }: { offer: SagaOffer }): JSX.Element {
  return (
    <span class="shifts">
      {offer.is_pending && view.asking.is_live && <Sign of="crown">…</Sign>}
      {offer.shifts.map(({ duel, before, after }) => {
        const change = points(before, after);
        return (
          <Sign
            key={duel}
            of={duel}
            tone={change === "=" ? "faint" : after > before ? "good" : "bad"}
          >
            {change}
          </Sign>
        );
      })}
    </span>
  );
}

function Stat({ offer }: { offer: SagaOffer }): JSX.Element {
  const { move, subject, previews, chance } = offer;
  const [stat, amount] = move.split(" ");
  const [way] = previews;
  return (
    <>
      <Picture of={`moves/${stat}`} />
      <span class="name">{subject?.name}</span>
      <b class="amount">{amount}</b>
      {!!way?.dealt && <Sign of="damage">{way.dealt}</Sign>}
      {!!way?.taken && <Sign of="lives">{-way.taken}</Sign>}
      {!!way?.stamina && <Sign of="might">{way.stamina}</Sign>}
      {way?.gain && <span class="gain">{way.gain}</span>}
      {chance !== null && <Sign of="crown">{percent(chance)}</Sign>}
    </>
  );
}

/** Makes the choice that a finger has pointed at. A mouse needs the button only for a sale. */
export function Confirm(props: { label?: string; isForAll?: boolean }): JSX.Element | null {
  const { label = view.words.choose, isForAll } = props;
  const hasButtons = view.screen.choices.some((one) => one.place === "button");
  const choice = view.screen.choices.find((one) => one.key === view.pointed);
  if (!choice || choice.disabled_reason || view.isAnimating || hasButtons) return null;
  return (
    <button
      type="button"
      class={`tile action confirm ${isForAll ? "" : "on-touch"}`}
      onClick={(tap) => press(tap, choice.key)}
    >
      <Picture of="signs/tick" />
      <span class="name label">{label}</span>
    </button>
  );
}
