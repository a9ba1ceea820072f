"""Hero's part of `tiltyard.api`."""

from typing import NamedTuple

from tiltyard.games.hero.spec import HeroSpec
from tiltyard.session.rules_source import RulesSource, rules_from


class HeroSolution(NamedTuple):
    win: float
    turns: float


def solve_hero(rules: RulesSource = "classic") -> HeroSolution:
    """The best chance to win, and the mean turns of a game so played (inf if it never ends)."""
    from tiltyard.games.hero.solver import solution

    solved = solution.solve_hero(rules_from(HeroSpec(), rules))
    return HeroSolution(solved.win, solved.turns)
