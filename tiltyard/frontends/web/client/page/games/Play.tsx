// Chooses the components that draw a screen.

import type { JSX } from "preact";
import type { Screen } from "../../types.ts";
import { Hall } from "../parts/Hall.tsx";
import { Armoury } from "./Armoury.tsx";
import { Builder } from "./Builder.tsx";
import { CardsEnding, CardTable } from "./Cards.tsx";
import { Duel } from "./Duel.tsx";
import { Hero } from "./Hero.tsx";
import { Puzzle } from "./Puzzle.tsx";
import { Run } from "./saga/Run.tsx";

/** Returns nothing for a page of text, tables or charts. */
export function boardOf(screen: Screen): JSX.Element | undefined {
  const { layout, view } = screen;
  if (layout === "hall") return <Hall screen={screen} />;
  if (layout === "duel/builder") return <Builder screen={screen} />;
  if (layout === "share") return undefined;
  switch (view?.tag) {
    case "run":
      return <Run run={view} />;
    case "puzzle":
      return <Puzzle puzzle={view} />;
    case "road":
      return <Hero road={view} />;
    case "field":
      return <Duel field={view} />;
    case "table":
      return <CardTable table={view} />;
    case "cards ending":
      return <CardsEnding end={view} />;
    case "kit":
      return <Armoury kit={view} />;
  }
}
