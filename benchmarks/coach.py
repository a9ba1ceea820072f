"""What the coach costs: python -m benchmarks.coach"""

import sys
import time
from statistics import median

from benchmarks.measure import Cost, report, scratch_home, until_output
from scripts.calibrate import following, for_ten_rounds
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Match
from tiltyard.core.record import Record
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.session.coaching import Coach

LIBRARIES = "import numpy, numba, highspy"
FIRST_SOLVES = (
    "hero --seed 3",
    "hero --rules siege --seed 3",
    "duel 4/2/2:human 2/4/2:perfect",
    "duel 1/2/5:human 1/2/5:perfect",  # This is the largest pair.
    "lab solve cards --deck 14,9,7",  # This solves every kind of deal that the deck can bring.
)


def _records() -> dict[str, Record]:
    fighters = to_setup([parse_fighter("4/2/2"), parse_fighter("2/4/2")])
    return {
        "classic": GAMES["hero"].new_record(GAMES["hero"].game().presets["classic"], [HUMAN]),
        "siege": GAMES["hero"].new_record(GAMES["hero"].game().presets["siege"], [HUMAN]),
        "duel": GAMES["duel"].new_record(
            GAMES["duel"].game().presets["classic"], [HUMAN] * 2, setup=fighters
        ),
        "cards": GAMES["cards"].new_record(GAMES["cards"].game().presets["classic"], [HUMAN] * 2),
    }


def advice() -> list[bool]:
    start_up = median(until_output(["-m", "tiltyard", "hero"], b"\n> ").seconds for _ in range(9))
    results = []
    for label, record in _records().items():
        game = GAMES[record.game].game_of(record)
        coach = Coach(GAMES[record.game], game)
        player = following(coach.advisor)
        players = {0: for_ten_rounds(player) if record.game == "cards" else player, 1: player}
        times = []
        for step in list(Match(game, 1, players).advance()):
            if step.mover == 0:
                began = time.perf_counter()
                coach.advice(game.view(step.before, 0))
                times.append(time.perf_counter() - began)
        figure = f"{max(times) / start_up:.3f} ({max(times) * 1e3:.2f} / {start_up * 1e3:.0f} ms)"
        met = max(times) < start_up / 10
        results.append(report(f"the slowest advice, {label}", figure, "0.1 of start-up", met))
    return results


def _first_solve(command: str) -> Cost:
    ending, marker = ("--lang=en", b"Exploitability") if "lab" in command else ("--coach", b"\n> ")
    with scratch_home():
        return until_output(["-m", "tiltyard", *command.split(), ending], marker)


def first_solves() -> list[bool]:
    results = []
    for command in FIRST_SOLVES:
        pairs = [(until_output(["-c", LIBRARIES], None), _first_solve(command)) for _ in range(5)]
        imports, solve = (
            median(cost.seconds for cost in side) for side in zip(*pairs, strict=True)
        )
        memory = max(cost.megabytes for _imports, cost in pairs)
        figure = f"{solve / imports:.1f}x ({solve:.2f} / {imports:.2f} s), {memory:.0f} MB"
        met = solve <= 5 * imports and memory < 500
        results.append(report(command, figure, "5x the import, 500 MB", met))
    return results


def main() -> int:
    with scratch_home():
        largest = ["-m", "tiltyard", *FIRST_SOLVES[3].split(), "--coach"]
        until_output(largest, b"\n> ")  # This compiles the kernels, if that is still to do.
        results = advice()
    return 0 if all(results + first_solves()) else 1


if __name__ == "__main__":
    sys.exit(main())
