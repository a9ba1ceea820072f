"""Pairs of builds that one solution can serve."""

from collections import defaultdict
from itertools import combinations_with_replacement

from tiltyard.core.errors import Refusal
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.equilibrium import precedence
from tiltyard.games.duel.solver.tables import MAX_POSITIONS, DuelTables
from tiltyard.solving.limits import check_size

MAX_TABLE_POSITIONS = 500_000_000
MAX_BUILDS = 100


class Family:
    """Pairs whose tables differ only in their starting position."""

    def __init__(self, pairs: list[DuelTables]) -> None:
        self.pairs, self.tables = pairs, pairs[0]
        self.widths = [  # Each row i has the last layer j that some pair can reach.
            max(one.start[1] for one in pairs if one.start[0] >= i)
            for i in range(1, max(one.start[0] for one in pairs) + 1)
        ]
        self.shape = (len(self.widths) + 1, self.widths[0] + 1, self.tables.size)
        self.area = len(self.widths) * self.widths[0] * self.tables.size
        self.positions = sum(self.widths) * self.tables.size


def families_of(rules: DuelRules, strategy: object) -> list[Family]:
    """Groups the pairs that can share a table, the largest group first. Refuses huge rules.
    Only perfect play is sure to be alike in such pairs, as other strategies may read the builds."""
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
    families = sorted(map(Family, found.values()), key=lambda family: -family.area)
    check_size(families[0].area, MAX_POSITIONS)
    check_size(sum(family.positions for family in families), MAX_TABLE_POSITIONS)
    return families
