"""`history` with 10,000 campaigns, beside an empty one: python -m benchmarks.history"""

import os
import sys
from statistics import median

from benchmarks.measure import report, scratch_home, until_output
from tiltyard.core.match import Match
from tiltyard.games import GAMES
from tiltyard.games.saga.session import new_saga
from tiltyard.games.saga.solver.built_in import BOTS, unless_forced
from tiltyard.games.saga.solver.player import gamblers
from tiltyard.store.saves import Saves

RUNS, COUNT, DIFFERENT = 21, 10_000, 50


def fill_history() -> None:
    with Saves() as saves:
        for seed in range(DIFFERENT):
            record = new_saga(GAMES["saga"], seed=seed)
            players = {0: unless_forced(BOTS["rote"]), 1: gamblers}
            match = Match(GAMES[record.game].game_of(record), seed, players)
            record = record._replace(moves=tuple(step.move for step in match.advance()))
            assert match.outcome
            for _ in range(COUNT // DIFFERENT):
                saves.add(record, match.outcome.result)


def seconds_in(home: object) -> float:
    os.environ["TILTYARD_HOME"] = str(home)
    return until_output(["-m", "tiltyard", "history"], None).seconds


def main() -> int:
    with scratch_home() as empty, scratch_home() as full:
        fill_history()
        print(f"The first run, which scores every game: {seconds_in(full):.0f} s")
        pairs = [(seconds_in(empty), seconds_in(full)) for _ in range(RUNS)]
    none, many = map(median, zip(*pairs, strict=True))
    figure = f"{many / none:.2f}x ({many * 1e3:.0f} / {none * 1e3:.0f} ms)"
    return 0 if report("history", figure, "2x", many <= 2 * none) else 1


if __name__ == "__main__":
    sys.exit(main())
