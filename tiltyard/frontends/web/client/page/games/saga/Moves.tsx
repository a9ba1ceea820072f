// The moves of a duel or a fight, each with what it would do.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { SagaOffer, SagaPreview } from "../../../types.ts";
import { Picture, pictureOf } from "../../art/Picture.tsx";
import { percent, signed } from "../../board/numbers.ts";
import { Gain, Sign } from "../../board/Sign.tsx";
import { choiceOf, Tile } from "../../board/Tile.tsx";
import { view } from "../../view.ts";

const FINISH = "finish";

/** While a move is being shown, the moves stay as they were when it was chosen. */
export function Moves({ offers }: { offers: SagaOffer[] }): JSX.Element {
  const asked = useRef(offers);
  if (!view.isAnimating) asked.current = offers;
  const moves = asked.current.filter((one) => one.move !== FINISH);
  return (
    <div class="tiles moves" data-count={moves.length}>
      {moves.map((offer) => (
        <Tile
          key={offer.move}
          choice={choiceOf(offer.move)}
          name={{ id: offer.move, label: offer.label }}
        >
          <Move offer={offer} />
        </Tile>
      ))}
    </div>
  );
}

function Move({ offer }: { offer: SagaOffer }): JSX.Element {
  const { subject, previews, cost } = offer;
  const [ways, feints] = [false, true].map((is) => previews.filter((one) => one.is_feint === is));
  return (
    <>
      <span class="head">
        <Picture of={subject ? pictureOf(subject) : `moves/${offer.move}`} />
        {offer.is_risky && <Sign of="skull" tone="deadly" />}
        {subject ? (
          <Gain of="stamina" by={-cost} />
        ) : (
          <Gain of="might" by={previews[0]?.stamina ?? 0} />
        )}
      </span>
      <span class="effect">
        <span class="name label">{subject?.name ?? offer.label}</span>
        {/* A fight's forecast supposes a bite, as its sentence does. */}
        <Ways ways={subject ? ways : ways?.slice(0, 1)} />
        {subject && <Ways ways={feints} isFeint />}
      </span>
    </>
  );
}

/**
 * A clash can go two ways. Its row has the chance to win it, the most that the knight can deal and
 * the most that he can take. The move's sentence tells both ways in full.
 */
function Ways(props: { ways?: SagaPreview[]; isFeint?: boolean }): JSX.Element | null {
  const { ways = [], isFeint } = props;
  const [first, second] = ways;
  if (!first) return null;
  const only = second ? undefined : first;
  const dealt = Math.max(...ways.map((one) => one.dealt));
  const taken = Math.max(...ways.map((one) => one.taken));
  return (
    <span class="ways">
      {isFeint ? <Sign of="feint" /> : second && <small>{percent(first.chance)}</small>}
      {dealt > 0 && (
        <Sign of="damage" tone="good">
          {dealt}
        </Sign>
      )}
      {second && <small>/</small>}
      {(taken > 0 || !dealt) && (
        <Sign of="lives" tone={taken ? "bad" : ""}>
          {signed(-taken || 0)}
        </Sign>
      )}
      <Gain of="gold" by={first.gold} />
      {only && only.drained > 0 && (
        <Sign of="stamina" tone="good" label={view.words.drained}>
          {signed(-only.drained)}
        </Sign>
      )}
      {only?.forces && <Sign of="lock" />}
      {only?.charges && <Sign of="charged" />}
    </span>
  );
}

export function Finish(): JSX.Element | null {
  const choice = view.isAnimating ? undefined : choiceOf(FINISH);
  return choice ? (
    <Tile choice={choice} kind="action">
      <Picture of="moves/finish" />
      <span class="name">{choice.label}</span>
    </Tile>
  ) : null;
}
