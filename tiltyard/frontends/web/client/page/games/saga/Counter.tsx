// The armourer's shop. A ware that is touched is tried on, and is paid for on leaving.

import type { JSX } from "preact";
import type { SagaKnight, SagaOffer } from "../../../types.ts";
import { knightIn } from "../../art/looks.ts";
import { Picture, pictureOf } from "../../art/Picture.tsx";
import { percent } from "../../board/numbers.ts";
import { Outfit } from "../../board/Outfit.tsx";
import { Sign } from "../../board/Sign.tsx";
import { choiceOf, Tile } from "../../board/Tile.tsx";
import { Shifts } from "./Offers.tsx";

const SLOTS = ["helmet", "mail", "shield", "charm", "sword", "lance", "bow", "pocket"];

export function Slots({
  knight,
  offers,
}: {
  knight: SagaKnight;
  offers: SagaOffer[];
}): JSX.Element {
  return (
    <Outfit look={knightIn(knight.kit)}>
      {SLOTS.map((slot) => {
        const item = knight.kit.find((one) => one.like === slot);
        const sale = offers.find((one) => one.move === `sell ${item?.id}`);
        return item && sale ? (
          <Tile key={sale.move} choice={choiceOf(sale.move)} kind="slot" isConfirmed isNameless>
            <Picture of={pictureOf(item)} />
          </Tile>
        ) : (
          <span key={`${slot} ${item?.id}`} class={item ? "slot tried" : "slot empty"}>
            <Picture of={item ? pictureOf(item) : `gear/plain ${slot}`} />
          </span>
        );
      })}
    </Outfit>
  );
}

export function Wares({ offers, basket }: { offers: SagaOffer[]; basket: string[] }): JSX.Element {
  const onward = offers.find((one) => one.move === "onward");
  return (
    <>
      <div class="tiles shelf wares">
        {offers.map((offer) => {
          const { move, subject, previews } = offer;
          if (!subject || !move.startsWith("buy ")) return null;
          const [way] = previews;
          return (
            <Tile
              key={move}
              choice={choiceOf(move)}
              isNameless
              kind={basket.includes(subject.id) ? "picked" : ""}
            >
              <Picture of={pictureOf(subject)} />
              {way ? (
                <>
                  <Sign of="gold" tone={offer.disabled_reason ? "bad dear" : ""}>
                    {-way.gold}
                  </Sign>
                  <Sign of="load" tone={offer.is_risky ? "bad" : "faint"}>
                    {way.load}
                    {offer.is_risky && "!"}
                  </Sign>
                  <Shifts offer={offer} />
                </>
              ) : (
                <Picture of="signs/tick" kind="tick" />
              )}
            </Tile>
          );
        })}
      </div>
      {onward && (
        <Tile choice={choiceOf(onward.move)} kind="onward">
          <span class="label">{onward.label}</span>
          {onward.chance !== null && <Sign of="odds">{percent(onward.chance)}</Sign>}
        </Tile>
      )}
    </>
  );
}
