import type { JSX } from "preact";
import type { PuzzlePuzzleView } from "../../types.ts";
import { knightIn } from "../art/looks.ts";
import { Board } from "../board/Board.tsx";
import { view } from "../view.ts";
import { DuelArena, Moves } from "./saga/Contest.tsx";

export function Puzzle({ puzzle }: { puzzle: PuzzlePuzzleView }): JSX.Element {
  const { arena, offers, goal, lines } = puzzle;
  const { ending } = view.screen;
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
        lines: ending ? lines.slice(1) : failure ? [...lines.slice(-1), ...goal] : goal,
        words: 22,
      }}
    >
      {(offers.length > 0 || view.isAnimating) && <Moves offers={offers} />}
    </Board>
  );
}
