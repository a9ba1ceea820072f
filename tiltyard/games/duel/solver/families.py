"""Pairs of builds that one solution can serve."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement

from tiltyard.core.errors import Refusal
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.equilibrium import precedence
from tiltyard.games.duel.solver.tables import MAX_POSITIONS, DuelTables
from tiltyard.solving.limits import check_size

MAX_TABLE_POSITIONS = 500_000_000
MAX_BUILDS = 100


def families_of(rules: DuelRules, strategy: object) -> list[list[DuelTables]]:
    """Groups the pairs that can share one table, the largest group first. Refuses huge rules.

    Under perfect play, those are the pairs whose tables differ only in where they start.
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
        tables = DuelTables(rules, (first, second))
        outcomes = repr([tables.outcomes(*actions) for actions in tables.duel.blows])
        likeness = (first.endurance, second.endurance, outcomes)
        tables.check_solvable()
        found[likeness if strategy == PERFECT else tables.builds].append(tables)
    families = sorted(found.values(), key=lambda family: -_area(family))
    check_size(_area(families[0]), MAX_POSITIONS)
    check_size(sum(map(positions_of, families)), MAX_TABLE_POSITIONS)
    return families


def widths_of(family: Sequence[DuelTables]) -> list[int]:
    """For each row i, the last layer j that some pair of the family can reach."""
    rows = range(1, max(tables.start[0] for tables in family) + 1)
    return [max(tables.start[1] for tables in family if tables.start[0] >= i) for i in rows]


def _area(family: Sequence[DuelTables]) -> int:
    return max(a.start[0] for a in family) * max(a.start[1] for a in family) * family[0].size


def positions_of(family: Sequence[DuelTables]) -> int:
    return sum(widths_of(family)) * family[0].size
