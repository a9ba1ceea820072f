"""The duel lab's speed and memory: python -m benchmarks.duel_lab (about four minutes)"""

import sys
import time
from itertools import combinations_with_replacement
from statistics import median

from benchmarks.baselines import plain_python_rounds, plain_value_iteration
from benchmarks.measure import Cost, cost_of, report, scratch_home
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.games.duel.solver.simulation import simulate
from tiltyard.games.duel.solver.solution import solve
from tiltyard.games.duel.solver.tables import DuelTables

PAIR = (Build(4, 2, 2), Build(2, 4, 2))


def simulation() -> list[bool]:
    tables = DuelTables(DuelRules(), PAIR)

    def rate(jobs: int) -> float:
        began = time.perf_counter()
        if jobs:
            rounds = simulate(tables, ["random", "random"], 3_000_000, 1, jobs).rounds
        else:
            rounds = plain_python_rounds(10_000)
        return rounds / (time.perf_counter() - began)

    rate(1)
    runs = [[rate(jobs) for jobs in (0, 1, 2)] for _ in range(7)]
    plain, one, two = map(median, zip(*runs, strict=True))
    figure = f"{one / plain:.0f}x ({one / 1e6:.0f} / {plain / 1e6:.2f} million rounds a second)"
    return [
        report("simulation on one core", figure, "150x plain Python", one >= 150 * plain),
        report("simulation on two cores", f"{two / one:.2f}x one", "1.7x", two >= 1.7 * one),
    ]


def _warm_up() -> None:
    match_ups(DuelRules(health=1, points=3), "perfect")


def _whole_table() -> None:
    match_ups(DuelRules(), "perfect")


def table() -> list[bool]:
    ours = cost_of(_whole_table, _warm_up)
    rules = DuelRules()
    small_duels = [
        DuelTables(rules, pair) for pair in combinations_with_replacement(rules.builds(), 2)
    ]
    plain_value_iteration(DuelTables(DuelRules(health=1), PAIR))
    began = time.process_time()
    values, games = zip(*map(plain_value_iteration, small_duels), strict=True)
    plain = time.process_time() - began
    positions = sum(tables.positions for tables in small_duels)
    gap = max(
        abs(value - solve(tables).value) for value, tables in zip(values, small_duels, strict=True)
    )
    print(f"     baseline: {positions:,} positions, {sum(games):,} games; values within {gap:.0e}")
    figure = f"{ours.seconds / plain:.3f} ({ours.seconds:.1f} / {plain:.0f} CPU seconds)"
    return [
        report("the perfect table", figure, "0.25 of value iteration", ours.seconds <= plain / 4),
        report("its memory", f"{ours.megabytes:.0f} MB", "1000 MB", ours.megabytes < 1000),
    ]


def _solve_at(health: int) -> None:
    solve(DuelTables(DuelRules(health=health), PAIR))


def _median_cost(health: int) -> Cost:
    runs = [cost_of(_solve_at, _warm_up, health, growth=True) for _ in range(5)]
    return Cost(*map(median, zip(*runs, strict=True)))


def scaling() -> list[bool]:
    small, large = (DuelTables(DuelRules(health=health), PAIR).positions for health in (50, 500))
    before, after = _median_cost(50), _median_cost(500)
    results = []
    for what, unit, first, second in zip(
        ("time", "memory"), ("s", "MB"), before, after, strict=True
    ):
        figure = f"{second / first:.0f}x ({second:.3g} / {first:.3g} {unit})"
        target = f"{large / small:.0f}x, as the positions"
        met = second / first <= large / small
        results.append(report(f"{what} at ten times the health", figure, target, met))
    return results


def main() -> int:
    with scratch_home():
        _warm_up()
        return 0 if all(simulation() + scaling() + table()) else 1


if __name__ == "__main__":
    sys.exit(main())
