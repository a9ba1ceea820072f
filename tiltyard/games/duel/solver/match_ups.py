"""Every build against every other, under one strategy."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGY_NAMES
from tiltyard.games.duel.solver.equilibrium import solve_layers
from tiltyard.games.duel.solver.families import families_of, positions_of, widths_of
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.odds import family_odds
from tiltyard.games.duel.solver.policies import Contender, check_positional, policies
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array, flat
from tiltyard.solving.cache import cached
from tiltyard.solving.workers import in_threads

MAX_FORWARD_STEPS = 2e9  # positions times rounds, for one pair


class MatchUps(NamedTuple):
    builds: list[Build]
    win: Array  # [row's build, column's build]: the row's chance; the column's is the transpose

    @property
    def scores(self) -> Array:
        """Like `win`, with a draw counted as a half."""
        return np.asarray((1 + self.win - self.win.T) / 2)


def match_ups(
    rules: DuelRules, strategy: Contender, progress: Progress = unwatched, jobs: int | None = None
) -> MatchUps:
    check_positional(strategy)
    builds = rules.builds()
    families = families_of(rules, strategy)

    def compute() -> Array:
        win = np.zeros((len(builds), len(builds)))
        results = in_threads(
            lambda family, watch: _family_odds(family, strategy, watch),
            families,
            list(map(positions_of, families)),
            progress,
            jobs,
        )
        for family, odds in zip(families, results, strict=True):
            for tables, (won, lost) in zip(family, odds, strict=True):
                row, column = map(builds.index, tables.builds)
                win[row, column], win[column, row] = (won, lost) if row != column else (won, won)
        return win

    if strategy not in STRATEGY_NAMES:  # A bot is never cached: its code may have changed.
        return MatchUps(builds, compute())
    [win] = cached(("table", rules, strategy), lambda: [flat(compute())])
    return MatchUps(builds, np.reshape(win, (len(builds), -1)))


def _family_odds(
    family: Sequence[DuelTables], strategy: Contender, progress: Progress
) -> list[tuple[float, float]]:
    sample, widths = family[0], widths_of(family)
    if strategy == PERFECT:
        _values, *mixes = solve_layers(sample, widths, part(progress, 0, 0.7), LAB)
        first, second = (np.reshape(mix, (len(widths) + 1, -1, sample.size, 4)) for mix in mixes)
    else:
        first, second = policies(sample, (strategy, strategy), part(progress, 0, 0.7))
    # Only perfect fighters who can attack need a limit: they may probe for thousands of rounds.
    wounding = sample.wounds.any(axis=(2, 3)) & (sample.following >= 0).any(axis=0)
    may_drag = strategy == PERFECT and wounding.any()
    limit = MAX_FORWARD_STEPS if may_drag else inf
    odds = family_odds(family, (first, second), widths, part(progress, 0.7, 1), False, limit)
    return [one[:2] for one in odds]
