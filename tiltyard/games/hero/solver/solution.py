"""Hero's solution: what each position is worth. Reading it needs only the standard library."""

from array import array
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.hero.rules.parameters import PRESETS, HeroRules
from tiltyard.games.hero.solver.road import Road
from tiltyard.solving import prebuilt
from tiltyard.solving.cache import cached


class HeroSolution(NamedTuple):
    road: Road
    table: Sequence[float]  # flat, by [turn - 1, kills, rank, lives]; one turn if there is no limit
    win: float
    turns: float  # how long the game lasts on average; inf if best play would never end it

    def worth(self, kills: int, attack: int, lives: int, turn: int = 1) -> float:
        """With a turn limit, the best chance to win as the turn begins. Without one, the fewest
        turns to a safe win, or inf if there is none."""
        at = turn - 1 if self.road.rules.turn_limit else 0
        for index, size in zip(self.road.index(kills, attack, lives), self.road.shape, strict=True):
            at = at * size + index
        return self.table[at]


def solve_hero(rules: HeroRules, progress: Progress = unwatched) -> HeroSolution:
    road = Road(rules)
    road.check_solvable()
    found = prebuilt.solution(_archive_name(rules), repr(rules), partial(_solved, road, progress))
    return HeroSolution(road, found[:-2], *found[-2:])


def preset_solvers() -> dict[str, prebuilt.Solvers]:
    return {
        _archive_name(rules): {repr(rules): partial(_for_the_site, rules)}
        for rules in PRESETS.values()
    }


def _archive_name(rules: HeroRules) -> str:
    """A turn limit makes a table sixty times larger, so that one is a download of its own."""
    return "hero-timed" if rules.turn_limit else "hero"


def _for_the_site(rules: HeroRules) -> "array[float]":
    """Single precision is ample for advice, and makes the download several times smaller."""
    return array("f", _solved(Road(rules), unwatched))


def _solved(road: Road, progress: Progress) -> Sequence[float]:
    def compute() -> list[memoryview]:
        from tiltyard.games.hero.solver.backward import solve

        return [solve(road, progress)]

    return cached(("hero table", road.rules), compute)[0]
