"""The saga's balance: python -m benchmarks.saga [PART ...] [--runs N]

The parts are ladder, duels and families. All of them take over an hour.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from typing import Any

from benchmarks.measure import report, scratch_home
from benchmarks.saga_styles import FAMILIES, Tabled, fitted_table, moves_in, rounds_in
from tiltyard.core.game import Player
from tiltyard.games.saga.files.content_file import built_in
from tiltyard.games.saga.solver.trial import Fact, Trial, count_facts, figures

SEED = 2027  # The content was tuned on other seeds.


def _counts(bot: str | Player, rung: int, runs: int, **more: Any) -> Counter[Fact]:
    return count_facts(Trial(built_in().as_setup(), rung, bot, SEED, **more), runs)


def _rate(counts: Counter[Fact], runs: int) -> float:
    return float(100 * figures(counts, runs)["wins"] / runs)


def _within(what: str, figure: float, low: float, high: float, unit: str = "%") -> bool:
    return report(what, f"{figure:.1f}{unit}", f"{low} to {high}{unit}", low <= figure <= high)


def ladder(runs: int) -> Iterator[bool]:
    for bot, rung, low, high in (
        ("newcomer", 1, 40, 65),
        ("newcomer", 6, 0, 15),
        ("random", 1, 0, 2),
        ("rote", 1, 0, 20),
        ("careful", 10, 15, 35),
        ("careful", 1, 90, 100),
    ):
        found = figures(counts := _counts(bot, rung, runs), runs)
        yield _within(f"{bot} wins on rung {rung}", _rate(counts, runs), low, high)
        wins = {
            name: f"{one['wins'] / one['runs']:.0%}" for name, one in found["champions"].items()
        }
        print(f"     {found['mean_decisions']:.0f} decisions; by champion: {wins}", flush=True)


def duels(runs: int) -> Iterator[bool]:
    found = figures(counts := _counts("careful", 3, runs, also=rounds_in), runs)
    exact = _rate(counts, runs)
    print(f"     on rung 3 careful wins {exact:.1f}%, in {found['mean_decisions']:.0f} decisions")
    print(f"     duels that one tap finishes from the start: {found['decided_share']:.1%}")
    yield _within("foregone duels among the rest", 100 * found["foregone_share"], 0, 20)
    yield _within("the median duel", found["median_duel_rounds"], 5, 10, " rounds")
    for name in built_in().figures["techniques"]:
        best, other = (counts["held", (name, is_best)] for is_best in (True, False))
        yield _within(f"{name} is the one best move", 100 * best / max(best + other, 1), 5, 50)
    tables = [Tabled(fitted_table(counts), takes_wagers) for takes_wagers in (False, True)]
    tabled = max(tables, key=lambda one: _rate(_counts(one, 3, runs // 10), runs // 10))
    cost = exact - _rate(_counts(tabled, 3, runs), runs)
    yield _within("a fixed table from tell to move costs", cost, 25, 100, " points")


def families(runs: int) -> Iterator[bool]:
    rates = []
    for name, family in FAMILIES.items():
        counts = _counts(family, 5, runs, build=family.build, also=moves_in)
        made = Counter({move: n for (kind, move), n in counts.items() if kind == "made"})
        mix = ", ".join(f"{move} {n / made.total():.0%}" for move, n in made.most_common(7))
        rates.append(_rate(counts, runs))
        print(f"     {name} ({family.build}) wins {rates[-1]:.1f}%: {mix}", flush=True)
    near = sum(one >= max(rates) - 15 for one in rates)
    yield _within("families within 15 points of the best, on rung 5", near, 5, len(rates), "")


PARTS = {"ladder": ladder, "duels": duels, "families": families}

if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--runs", type=int, default=1000)
    asked = parser.parse_args()
    with scratch_home():
        results = [met for name in asked.parts for met in PARTS[name](asked.runs)]
    sys.exit(not all(results))
