"""A tournament on one core and on two, and its memory: python -m benchmarks.tournament"""

import sys
import time
from statistics import median

from benchmarks.measure import cost_of, report, scratch_home
from tiltyard.classroom.tournament.strategies import tournament
from tiltyard.games.duel.rules.parameters import Build, DuelRules


def _play(fights: int = 1, jobs: int = 1) -> float:
    began = time.perf_counter()
    players = {name: name for name in ("scholar", "fencer")}
    tournament(DuelRules(health=12), players, [Build(3, 3, 2)], fights, 1, jobs)
    return time.perf_counter() - began


def main() -> int:
    with scratch_home():
        _play(200, jobs=2)  # The workers start once, and are used again.
        runs = [(_play(1000, jobs=1), _play(1000, jobs=2)) for _ in range(5)]
        one, two = map(median, zip(*runs, strict=True))
        few, many = (cost_of(_play, _play, fights).megabytes for fights in (200, 4000))
    speed = f"{one / two:.2f}x ({one:.1f} / {two:.1f} s)"
    memory = f"{many / few:.2f}x ({many:.1f} / {few:.1f} MB)"
    results = [
        report("a tournament on two cores", speed, "1.6x one", one >= 1.6 * two),
        report("its memory at 20 times the fights", memory, "no growth", many < 1.02 * few),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
