import type { JSX } from "preact";
import type { PuzzlePuzzleView } from "../../types.ts";
import { knightIn } from "../art/looks.ts";
import { Board } from "../board/Board.tsx";
import { view } from "../view.ts";
import { DuelArena } from "./saga/Contest.tsx";
import { Moves } from "./saga/Moves.tsx";

export function Puzzle({ puzzle }: { puzzle: PuzzlePuzzleView }): JSX.Element {
  const { arena, offers, goal, lines } = puzzle;
  const { ending } = view.screen;
  // The scene shows all of a round but why turnips fly, which nothing else has told a newcomer.
  const round = view.events.findLast((one) => one.tag === "exchanged");
  const hasTurnips =
    round?.tag === "exchanged" && round.happened.some((one) => one.tag === "turnips");
  const turnips = hasTurnips ? [{ text: view.words.turnips, tone: "note" as const }] : [];
  const failure =
    puzzle.is_out && !view.isAnimating
      ? { result: "loss" as const, title: view.words.defeat }
      : null;
  return (
    <Board
      kind="contest puzzle"
      scene={
        <DuelArena
          scene={arena}
          offers={offers}
          place="lists"
          look={knightIn()}
          ending={ending ?? failure}
        />
      }
      note={{
        lines: ending ? lines.slice(1) : [...(failure ? lines.slice(-1) : turnips), ...goal],
        words: 22,
      }}
    >
      {(offers.length > 0 || view.isAnimating) && <Moves offers={offers} />}
    </Board>
  );
}
