"""The table of match-ups as the pages need it, in plain lists."""

from typing import NamedTuple

from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.session.libraries import needing_libraries


class Chances(NamedTuple):
    builds: list[Build]
    win: list[list[float]]  # [row][column]: the row's chance
    equilibrium: dict[Build, float]


def solve_chances(
    rules: DuelRules, strategy: str, progress: Progress, with_mix: bool = False
) -> Chances:
    with needing_libraries():
        from tiltyard.games.duel.solver.match_ups import match_ups

        table, mix = match_ups(rules, strategy, progress), {}
        if with_mix:  # It needs SciPy, which loads slowly.
            from tiltyard.games.duel.solver.balance import balance

            mix = balance(table).equilibrium
    return Chances(table.builds, table.win.tolist(), mix)
