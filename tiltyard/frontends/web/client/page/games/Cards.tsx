// The card table: the rival across it, the chips, and the cards in the player's hand.

import type { ComponentChildren, JSX } from "preact";
import type {
  Block,
  CardsCard,
  CardsEndingView,
  CardsHand,
  CardsShowdown,
  CardsStack,
  CardsTableView,
  GameEvent,
} from "../../types.ts";
import { Picture } from "../art/Picture.tsx";
import { rowsOf } from "../art/pictures.ts";
import { Board, Occasion } from "../board/Board.tsx";
import { wordsOf } from "../board/Note.tsx";
import { Changes } from "../board/Sign.tsx";
import { Tile } from "../board/Tile.tsx";
import { Typed } from "../parts/Fields.tsx";
import { view } from "../view.ts";

/** This many discs would stand for all the chips of both players. */
const ALL_DISCS = 30;
const FLYING = [0, 1, 2, 3, 4];

interface Props {
  table: CardsTableView;
  strip?: ComponentChildren;
  news?: Block[];
  /** These are the rival's cards, for a player who has the means to see them. */
  seen?: string;
}

export function CardTable({ table, strip, news = table.lines, seen = "" }: Props): JSX.Element {
  const { rival, cloth, stacks, deck, caption } = table;
  const [field] = view.screen.fields;
  const held = cloth.tag === "hand" && cloth.rival_count ? cloth : undefined;
  const surprise = table.surprise && !table.is_super ? caption : "";
  // The rival keeps quiet while a question is put, which leaves room for its words.
  const remark = held || (table.prompt && !table.bet) ? "" : rival.remark.text;
  const words = (strip ? 23 : 25) - wordsOf(surprise || remark).length;
  const scene = (
    <div class="cloth" data-super={table.is_super} data-cloth={cloth.tag}>
      <div class="across">
        <Picture of={rowsOf(`portraits/${rival.id}`, "portraits/stranger")} />
        <p>
          <b>{rival.name}</b>
          {surprise ? <span class="title">{surprise}</span> : <q>{remark}</q>}
        </p>
      </div>
      <div class="his">
        {[...Array(held?.rival_count ?? 0).keys()].map((at) => (
          <Picture key={at} of={`things/card ${seen[at] ?? "back"}`} />
        ))}
      </div>
      {stacks.map(
        (stack) =>
          (stack.share > 0 || stack.owner !== "pot") && <Chips key={stack.owner} stack={stack} />,
      )}
      {deck && <Deck counts={deck} />}
      <div class="middle">
        {cloth.tag === "showdown" && <Showdown showdown={cloth} />}
        {cloth.tag === "hand" && <Hand hand={cloth} />}
        {cloth.tag === "notice" && (
          <div class="notice-card">
            <Picture of={rowsOf(`things/${cloth.picture}`, "things/card back")} />
            <h2>{cloth.title}</h2>
          </div>
        )}
      </div>
      {view.events
        .flatMap(flightsOf)
        .map((way, flight) =>
          FLYING.map((at) => (
            <i
              key={`${view.turn} ${flight} ${at}`}
              class="flying"
              data-way={way}
              style={{ "--at": at }}
            />
          )),
        )}
    </div>
  );
  const thrown = view.asking.choices.filter((one) => /^(throw|swap) /.test(one.move));
  const prompt =
    table.prompt && !field
      ? [{ text: table.prompt.replace(/[^?]$/, "$&."), tone: "title" as const }]
      : [];
  return (
    <Board
      kind="cards"
      strip={strip}
      scene={scene}
      note={{ lines: [...prompt, ...news], words, isCoachFirst: !!held }}
      drawn={thrown.map((one) => one.key)}
    >
      {field && (
        <div class="bet">
          <label class="unseen" for="field-0">
            {field.label}
          </label>
          <Typed field={field} index={0} />
        </div>
      )}
    </Board>
  );
}

/** Each way names where chips fly from, and where to. */
function flightsOf(event: GameEvent): string[] {
  if (event.tag === "staked") return ["you pot", "rival pot"];
  if (event.tag === "pot taken") return [event.winner ? "pot rival" : "pot you"];
  if (event.tag === "alms given") return [event.giver ? "rival you" : "you rival"];
  return [];
}

function Chips({
  stack: { owner, chips, share, name, worth },
}: {
  stack: CardsStack;
}): JSX.Element {
  const discs = [...Array(Math.min(Math.ceil(share * ALL_DISCS), ALL_DISCS)).keys()];
  return (
    <div class="chips" data-owner={owner} role="img" aria-label={`${name}: ${worth}`} title={worth}>
      <span class="discs">
        {discs.map((at) => (
          <i key={at} />
        ))}
      </span>
      <b>{chips || (share ? worth : 0)}</b>
      {owner !== "pot" && <Changes value={chips} />}
    </div>
  );
}

function Deck({ counts }: { counts: number[] }): JSX.Element {
  return (
    <div class="deck" role="img" aria-label={`${view.words.deck}: ${counts.join(", ")}`}>
      {counts.map((count, at) => (
        <span key={at}>
          <Picture of={`things/card ${"RPS"[at]}`} />
          {count}
        </span>
      ))}
    </div>
  );
}

function Face({ card }: { card: CardsCard }): JSX.Element {
  return (
    <Picture
      key={card.kind}
      of={rowsOf(`things/card ${card.kind}`, "things/card back")}
      kind="face"
    />
  );
}

/** Between rounds the three kinds lie in a row, each beating the next. */
function Hand({ hand: { cards, rival_count } }: { hand: CardsHand }): JSX.Element {
  const choices = (view.isAnimating ? view.asking : view.screen).choices;
  return (
    <div class={rival_count ? "hand" : "hand lesson"}>
      {cards.map((card, at) => {
        const choice = choices.find((one) => card.key && one.key === card.key);
        const style = { "--at": at - (rival_count - 1) / 2 };
        return choice ? (
          <Tile
            key={at}
            choice={{ ...choice, forecast: card.about }}
            kind="card"
            style={style}
            isNameless
          >
            <Face card={card} />
            {card.move.startsWith("swap") && <Picture of="moves/again" kind="swap" />}
          </Tile>
        ) : (
          <span
            key={at}
            class={card.is_discarded ? "card discarded" : "card"}
            style={style}
            role="img"
            aria-label={`${card.name} ${card.about}`.trim() || "?"}
          >
            <Face card={card} />
          </span>
        );
      })}
    </div>
  );
}

function Showdown({ showdown }: { showdown: CardsShowdown }): JSX.Element {
  const { mine, his, sign, countdown } = showdown;
  const card = (one: CardsCard, owner: string, isBeaten: boolean): JSX.Element => (
    <span class={`card ${owner} ${isBeaten ? "beaten" : ""}`} role="img" aria-label={one.name}>
      <Face card={one} />
    </span>
  );
  return (
    <div class="showdown">
      {card(mine, "mine", sign === -1)}
      <b>{sign === null ? countdown || "" : "<=>"[sign + 1]}</b>
      {card(his, "rivals", sign === 1)}
    </div>
  );
}

export function CardsEnding({ end }: { end: CardsEndingView }): JSX.Element {
  const { ending } = view.screen;
  const scene = (
    <div class="cloth ended">
      <Picture of={rowsOf(`things/${end.ending}`, "things/crown")} kind="fate" />
      {end.showdown && <Showdown showdown={end.showdown} />}
      {ending && <Occasion ending={ending} />}
    </div>
  );
  return (
    <Board kind="cards ending" scene={scene} note={{ lines: end.lines.slice(1), words: 30 }} />
  );
}
