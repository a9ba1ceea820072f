"""Hero's solution: what each position is worth. Reading it needs only the standard library."""

from array import array
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.hero.rules.parameters import PRESETS, HeroRules
from tiltyard.games.hero.solver.axes import Axes
from tiltyard.solving import prebuilt
from tiltyard.solving.cache import cached


class HeroSolution(NamedTuple):
    axes: Axes
    # It is flat, by [turn - 1, kills, rank, lives]. Without a turn limit it has one turn.
    table: Sequence[float]
    win: float
    turns: float  # The game lasts so long on average, or inf if best play would never end it.

    def worth(self, kills: int, attack: int, lives: int, turn: int = 1) -> float:
        """With a turn limit, the best chance to win as the turn begins. Without one, the fewest
        turns to a safe win, or inf if there is none."""
        at = turn - 1 if self.axes.rules.turn_limit else 0
        for index, size in zip(self.axes.index(kills, attack, lives), self.axes.shape, strict=True):
            at = at * size + index
        return self.table[at]


def solve_hero(rules: HeroRules, progress: Progress = unwatched) -> HeroSolution:
    axes = Axes(rules)
    axes.check_solvable()
    found = prebuilt.solution(_archive_name(rules), repr(rules), partial(_solved, axes, progress))
    return HeroSolution(axes, found[:-2], *found[-2:])


def preset_solvers() -> dict[str, prebuilt.Solvers]:
    return {
        _archive_name(rules): {repr(rules): partial(_for_the_site, rules)}
        for rules in PRESETS.values()
    }


def _archive_name(rules: HeroRules) -> str:
    """Names the browser's download. A turn limit has its own, being sixty times larger."""
    return "hero-timed" if rules.turn_limit else "hero"


def _for_the_site(rules: HeroRules) -> "array[float]":
    """The table in single precision, which is enough for advice and a far smaller download."""
    return array("f", _solved(Axes(rules), unwatched))


def _solved(axes: Axes, progress: Progress) -> Sequence[float]:
    def compute() -> list[memoryview]:
        from tiltyard.games.hero.solver.backward import solve

        return [solve(axes, progress)]

    return cached(("hero table", axes.rules), compute)[0]
