// A saga, scene by scene.

import type { JSX } from "preact";
import type { Block, SagaAccount, SagaRunView } from "../../../types.ts";
import { Doll } from "../../art/Doll.tsx";
import { knightIn, rivalLook } from "../../art/looks.ts";
import { Picture, pictureOf } from "../../art/Picture.tsx";
import { rowsOf } from "../../art/pictures.ts";
import { Arena, type Side } from "../../board/Arena.tsx";
import { Board, Occasion } from "../../board/Board.tsx";
import { wordsOf } from "../../board/Note.tsx";
import { Sign } from "../../board/Sign.tsx";
import { isPointed } from "../../board/Tile.tsx";
import { ChartView } from "../../parts/Chart.tsx";
import { spansOf, Text } from "../../parts/Text.tsx";
import { view } from "../../view.ts";
import { CardTable } from "../Cards.tsx";
import { DuelArena, FightArena } from "./Contest.tsx";
import { Slots, Wares } from "./Counter.tsx";
import { Finish, Moves } from "./Moves.tsx";
import { Confirm, Offers } from "./Offers.tsx";
import { aboutPlace, Road } from "./Road.tsx";
import { Strip } from "./Strip.tsx";

export function Run({ run }: { run: SagaRunView }): JSX.Element {
  const { scene, knight, offers, fired, lines, chapter } = run;
  const look = knightIn(knight?.kit);
  const place = run.is_in_town ? "lists" : chapter;
  const isContest = scene.tag === "duel" || scene.tag === "fight";
  const pointed = offers.find((one) => isPointed(one.move));
  const strip = knight && <Strip {...{ knight, fired, isContest, pointed }} />;

  switch (scene.tag) {
    case "duel":
    case "fight": {
      const shown = { offers, place, look, fired };
      return (
        <Board
          kind="contest"
          strip={strip}
          scene={
            scene.tag === "duel" ? (
              <DuelArena scene={scene} {...shown} />
            ) : (
              <FightArena scene={scene} {...shown} />
            )
          }
          note={{ lines: withoutTells(lines), words: 14, isCoachFirst: true, action: <Finish /> }}
        >
          <Moves offers={offers} />
        </Board>
      );
    }
    case "map":
      return (
        <Board
          kind="map"
          strip={strip}
          scene={<Road map={scene} {...{ chapter, offers, look, fired }} />}
          note={{ lines, words: 28, about: aboutPlace(scene), action: <Confirm /> }}
        />
      );
    case "counter": {
      const isSale = pointed?.move.startsWith("sell ");
      return (
        <Board
          kind="counter"
          drawn={["enter"]}
          strip={strip}
          scene={knight && <Slots knight={knight} offers={offers} />}
          note={{
            lines: scene.basket.length || !lines.length ? scene.story.slice(1) : lines,
            words: 24,
            action: isSale && <Confirm label={view.words.sell} isForAll />,
          }}
        >
          <Wares offers={offers} basket={scene.basket} />
        </Board>
      );
    }
    case "tavern":
      return <CardTable table={scene.table} news={lines} strip={strip} seen={scene.seen} />;
    case "account":
      return <Account run={run} account={scene} />;
  }

  const isEncounter = scene.tag === "event" || scene.tag === "camp";
  const [title, ...story] = scene.story;
  // The header, the title and the choices have their share of the forty words of a screen.
  const shown = [run.title, run.heading, ...offers.map((one) => one.subject?.name ?? one.label)];
  const told = title && !isEncounter ? spansOf(title).map((one) => one.text) : [];
  const gains = offers.flatMap((one) => one.previews.map((way) => way.gain));
  const words = Math.min(38 - wordsOf([...shown, ...told, ...gains].join(" ")).length, 26);
  const own: Side = {
    figure: <Doll look={look} fired={fired} />,
    key: "K",
    name: view.words.knight,
  };
  return (
    <Board
      kind={isEncounter ? "encounter" : "offers"}
      strip={strip}
      scene={
        <Arena place={place} sides={[own, other(scene)]}>
          <Text kind="story" blocks={isEncounter ? scene.story : title ? [title] : []} />
        </Arena>
      }
      note={{
        lines: isEncounter
          ? lines
          : [...lines, ...(scene.tag === "champion" ? story.reverse() : story)],
        words,
        action: <Confirm />,
      }}
    >
      <Offers offers={offers} />
    </Board>
  );
}

/** What the foe means to do is drawn over him. Of several rounds, only the moves are told. */
function withoutTells(lines: Block[]): Block[] {
  const news = lines.filter((one) => !("tone" in one && ["title", "note"].includes(one.tone)));
  const isLong = news.filter((one) => "spans" in one).length > 1;
  return isLong ? news.flatMap((one) => spansOf(one).slice(0, 1)) : news;
}

function other(scene: Extract<SagaRunView["scene"], { story: unknown }>): Side {
  const still = (...ids: string[]): Side => ({
    id: ids[0],
    figure: <Picture of={rowsOf(...ids)} />,
  });
  switch (scene.tag) {
    case "champion":
    case "wager": {
      const { id, name } = scene.rival;
      return { id, name, key: "D", figure: <Doll look={rivalLook(scene.rival)} /> };
    }
    case "event":
    case "camp":
      return still(`places/${scene.id}`, `places/${scene.tag}`);
    case "loot":
      return { id: scene.item.id, figure: <Picture of={pictureOf(scene.item)} kind="prize" /> };
    case "reward":
      return still(scene.is_first ? "portraits/coach" : "things/chest");
    default:
      return still(scene.tag === "debt" ? "portraits/collector" : "things/envelope");
  }
}

export const ENDINGS: Record<string, string> = {
  crowned: "things/crown",
  cursed: "things/cursed crown",
  slain: "things/grave",
};

function Account({ run, account }: { run: SagaRunView; account: SagaAccount }): JSX.Element {
  const { ending } = view.screen;
  const isWon = ending?.result === "win";
  const knight = <Doll look={knightIn(run.knight?.kit)} pose={isWon ? "victor" : "fallen"} />;
  const sides = [
    { figure: knight },
    { figure: <Picture of={ENDINGS[account.ending] ?? "places/horse"} /> },
  ];
  const chart = run.lines.find((one) => "bars" in one);
  // The last words come first, and then the turning point under its heading.
  const told = run.lines
    .flatMap(spansOf)
    .filter(({ tone }) => tone !== "good" && tone !== "bad")
    .map((one) => (one.tone === "title" ? { ...one, text: `${one.text}.` } : one));
  return (
    <Board
      kind="account"
      scene={
        <Arena place={run.is_in_town ? "lists" : run.chapter} sides={sides}>
          {ending && (
            <Occasion ending={ending}>
              <Sign of="star" tone="banner" label={view.words.score}>
                {account.score}
              </Sign>
              {account.opened && (
                <p class="banner opened">
                  <Picture of="things/ladder" />
                  {account.opened}
                </p>
              )}
            </Occasion>
          )}
        </Arena>
      }
      note={{ lines: told, words: 20 }}
    >
      {chart && <ChartView chart={{ ...chart, title: "", legend: "" }} />}
    </Board>
  );
}
