// The knight's figures and his odds, above the scene.

import type { JSX } from "preact";
import type { SagaChance, SagaKnight, SagaOffer } from "../../../types.ts";
import { Picture, pictureOf } from "../../art/Picture.tsx";
import { percent, width } from "../../board/numbers.ts";
import { Changes, Sign } from "../../board/Sign.tsx";
import { view } from "../../view.ts";

interface Props {
  knight: SagaKnight;
  fired: string[];
  /** In a contest the fighters have their own bars, which leaves room for the kit. */
  isContest: boolean;
  pointed?: SagaOffer;
}

export function Strip({ knight, fired, isContest, pointed }: Props): JSX.Element {
  const { lives, might, gold, load, kit, odds } = knight;
  return (
    <>
      <div class="figures" hidden={isContest}>
        <Sign of="lives">
          {lives.amount}
          <small>/{lives.most}</small>
          <Changes value={lives.amount} />
        </Sign>
        <Sign of="gold">
          {gold}
          <Changes value={gold} />
        </Sign>
        <Sign of="might">{might.amount}</Sign>
        <Sign of="load" tone={knight.is_overloaded ? "bad" : ""}>
          {load.amount}
          <small>/{load.most}</small>
          {knight.is_overloaded && "!"}
        </Sign>
      </div>
      {isContest && (
        <div class="kit">
          {kit.map((item) => (
            <span
              key={`${item.id} ${view.turn}`}
              role="img"
              aria-label={item.name}
              title={item.name}
            >
              <Picture of={pictureOf(item)} kind={fired.includes(item.id) ? "fired" : ""} />
            </span>
          ))}
        </div>
      )}
      {odds.slice(0, isContest ? 1 : 2).map((one) => (
        <Odds key={one.duel} chance={one} pointed={pointed} />
      ))}
    </>
  );
}

function Odds({ chance, pointed }: { chance: SagaChance; pointed?: SagaOffer }): JSX.Element {
  const { duel, share, usual } = chance;
  const [low = 0, high = 0] = usual;
  const after = pointed?.shifts.find((one) => one.duel === duel)?.after ?? share;
  const style = {
    "--kept": width(Math.min(share, after)),
    "--at-stake": width(Math.max(share, after)),
  };
  return (
    <div class="odds" style={style} title={`${chance.label}: ${chance.figure}`}>
      <Sign of={duel === "now" ? "odds" : duel} tone={after === share ? "" : "note"}>
        {percent(after)}
      </Sign>
      <span class="track">
        <i />
      </span>
      {usual.length > 0 && (
        <span class="usual" style={{ left: width(low), right: width(1 - high) }} />
      )}
    </div>
  );
}
