"""Every build against every other, under one strategy."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import inf
from typing import NamedTuple

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.names import is_bot_file
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.rules.parameters import ATTACKS, Build, DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.equilibrium import precedence, solve_layers
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.layout import MAX_POSITIONS
from tiltyard.games.duel.solver.odds import family_odds
from tiltyard.games.duel.solver.policies import check_positional, policies
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array, flat
from tiltyard.solving.cache import cached
from tiltyard.solving.limits import check_size
from tiltyard.solving.workers import in_threads

MAX_TABLE_POSITIONS = 500_000_000
MAX_BUILDS = 100
MAX_FORWARD_STEPS = 2e9  # positions times rounds, for one pair


class MatchUps(NamedTuple):
    builds: list[Build]
    win: Array  # [row's build, column's build]: the row's chance; the column's is the transpose


def match_ups(
    rules: DuelRules, strategy: str, progress: Progress = unwatched, jobs: int | None = None
) -> MatchUps:
    check_positional(strategy)
    builds = rules.builds()
    families = _families(rules, strategy)

    def compute() -> Array:
        win = np.zeros((len(builds), len(builds)))
        results = in_threads(
            lambda family, watch: _family_odds(family, strategy, watch),
            families,
            [sum(_widths(family)) * family[0].size for family in families],
            progress,
            jobs,
        )
        for family, odds in zip(families, results, strict=True):
            for tables, (won, lost) in zip(family, odds, strict=True):
                row, column = map(builds.index, tables.builds)
                win[row, column], win[column, row] = (won, lost) if row != column else (won, won)
        return win

    if is_bot_file(strategy):  # A bot is never cached: its code or imports may have changed.
        return MatchUps(builds, compute())
    [win] = cached(("table", rules, strategy), lambda: [flat(compute())])
    return MatchUps(builds, np.reshape(win, (len(builds), -1)))


def _families(rules: DuelRules, strategy: str) -> list[list[DuelTables]]:
    """Groups the pairs that can share one table, the largest group first. Refuses huge rules.

    Under perfect play, those are the pairs with the same endurances and the same faster side.
    """
    builds = sorted(rules.builds(), key=precedence, reverse=True)
    if len(builds) > MAX_BUILDS:
        raise Refusal(
            "these rules are too large for a table: {count} builds, and the limit is {limit}",
            count=len(builds),
            limit=MAX_BUILDS,
        )
    found = defaultdict(list)
    for first, second in combinations_with_replacement(builds, 2):
        kinship = (first.endurance, second.endurance, first.agility == second.agility)
        tables = DuelTables(rules, (first, second))
        tables.check_solvable()
        found[kinship if strategy == PERFECT else tables.builds].append(tables)
    families = sorted(found.values(), key=lambda family: -_area(family))
    check_size(_area(families[0]), MAX_POSITIONS)
    check_size(sum(sum(_widths(one)) * one[0].size for one in families), MAX_TABLE_POSITIONS)
    return families


def _widths(family: Sequence[DuelTables]) -> list[int]:
    """For each row i, the last layer j that some pair of the family can reach."""
    rows = range(1, max(tables.start[0] for tables in family) + 1)
    return [max(tables.start[1] for tables in family if tables.start[0] >= i) for i in rows]


def _area(family: Sequence[DuelTables]) -> int:
    return max(a.start[0] for a in family) * max(a.start[1] for a in family) * family[0].size


def _family_odds(
    family: Sequence[DuelTables], strategy: str, progress: Progress
) -> list[tuple[float, float]]:
    sample, widths = family[0], _widths(family)
    if strategy == PERFECT:
        _values, *mixes = solve_layers(sample, widths, part(progress, 0, 0.7), LAB)
        first, second = (np.reshape(mix, (len(widths) + 1, -1, sample.size, 4)) for mix in mixes)
    else:
        first, second = policies(sample, (strategy, strategy), part(progress, 0, 0.7))
    # Only perfect fighters who can attack need a limit: they may probe for thousands of rounds.
    may_drag = strategy == PERFECT and sample.following[-1, : len(ATTACKS)].max() >= 0
    limit = MAX_FORWARD_STEPS if may_drag else inf
    odds = family_odds(family, (first, second), widths, part(progress, 0.7, 1), False, limit)
    return [one[:2] for one in odds]
