"""Every build against every other, under one strategy."""

from functools import partial
from typing import NamedTuple

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGY_NAMES
from tiltyard.games.duel.solver.equilibrium import solve_layers
from tiltyard.games.duel.solver.families import Family, families_of
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.odds import exact_odds, family_odds
from tiltyard.games.duel.solver.policies import Contender, check_positional, policies
from tiltyard.games.duel.solver.round_distribution import round_distribution
from tiltyard.games.duel.solver.solution import ByRound
from tiltyard.games.duel.solver.tables import DuelTables, Odds
from tiltyard.solving.arrays import Array, flat
from tiltyard.solving.cache import cached
from tiltyard.solving.workers import in_threads

PRECISION = 1e-6  # A table's chances are right to within this.
MAX_FORWARD_STEPS = 2e9  # For one pair, positions times rounds may come to so many.


class MatchUps(NamedTuple):
    builds: list[Build]
    win: Array  # At [i, j] is the chance that build i beats build j.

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
        sizes = [family.positions for family in families]
        results = in_threads(partial(_family_odds, strategy), families, sizes, progress, jobs)
        for family, odds in zip(families, results, strict=True):
            for tables, (won, lost, *_rest) in zip(family.pairs, odds, strict=True):
                row, column = map(builds.index, tables.builds)
                win[row, column], win[column, row] = (won, lost) if row != column else (won, won)
        return win

    if strategy not in STRATEGY_NAMES:  # A bot is never cached: its code may have changed.
        return MatchUps(builds, compute())
    [win] = cached(("table", rules, strategy), lambda: [flat(compute())])
    return MatchUps(builds, np.reshape(win, (len(builds), -1)))


def _family_odds(strategy: Contender, family: Family, progress: Progress) -> list[Odds]:
    sample, solving = family.tables, part(progress, 0, 0.6)
    if strategy == PERFECT:
        _values, *solved = solve_layers(sample, family.widths, solving, LAB)
        first, second = (ByRound(np.reshape(mix, (*family.shape, 4))) for mix in solved)
    else:
        first, second = policies(sample, (strategy, strategy), solving)
    mixes = first, second
    found = family_odds(family, mixes, part(progress, 0.6, 0.8), with_rounds=False)

    def near_the_limit(index: int, tables: DuelTables) -> Odds:
        watch = part(part(progress, 0.8, 1), index / len(found), (index + 1) / len(found))
        if strategy != PERFECT:
            return round_distribution(tables, mixes, watch, odds_only=True).odds
        _check_length(tables)
        return exact_odds(tables, (PERFECT, PERFECT), watch)

    return [found[n] or near_the_limit(n, tables) for n, tables in enumerate(family.pairs)]


def _check_length(tables: DuelTables) -> None:
    """Refuses a pair whose perfect fight would take too long to follow round by round."""
    wounding = tables.arrays.wounds.any(axis=(2, 3)) & (tables.arrays.following >= 0).any(axis=0)
    steps = tables.positions * tables.rules.round_limit
    if wounding.any() and steps > MAX_FORWARD_STEPS:
        raise Refusal(
            "these rules are too large for a table: {first} v {second} drags on to the round "
            "limit, which takes up to {count} billion steps to count, and the limit is {limit} "
            "billion; lower round_limit or the health",
            first=tables.builds[0],
            second=tables.builds[1],
            count=round(steps / 1e9, 1),
            limit=round(MAX_FORWARD_STEPS / 1e9),
        )
