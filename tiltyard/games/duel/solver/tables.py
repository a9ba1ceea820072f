"""A pair of builds as plain tables, each entry found by asking the game's own rules."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import gcd
from typing import NamedTuple, Self

from tiltyard.core.errors import Refusal
from tiltyard.games.duel.rules.game import Duel, Side
from tiltyard.games.duel.rules.moves import ACTIONS, MoveTable
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.kernels.layer import Moves
from tiltyard.solving.limits import check_size

MAX_POSITIONS = 20_000_000  # So many take about 1.6 GB to solve.
MAX_STAMINA_PAIRS = 4096

Pair = tuple[Build, Build]
Position = tuple[int, int, int]


class Odds(NamedTuple):
    win: float
    loss: float
    draw: float
    rounds: float


def stamina_levels(moves: MoveTable) -> list[int]:
    """Every stamina that the fighter can come to have, lowest first."""
    levels, unexplored = set(), {moves.most_stamina}
    while unexplored:
        levels.add(stamina := unexplored.pop())
        unexplored |= {
            moves.stamina_after(stamina, one) for one in moves.affordable(stamina)
        } - levels
    return sorted(levels)


class DuelTables:
    """A pair's positions. Health is counted in wound units: the greatest common divisor of the
    wounds that a fighter can take. Strength then sets only the starting position."""

    def __init__(self, rules: DuelRules, builds: Pair) -> None:
        self.rules, self.builds = rules, builds
        self.duel = duel = Duel(rules, builds)
        wounds = [blow.taken for ways in duel.blows.values() for blow in ways]
        if min(map(min, wounds)) < 0:
            raise Refusal("these rules cannot be solved, as a move restores health")
        if not all(table.affordable(0) for table in duel.moves):
            raise Refusal("these rules cannot be solved, as no move restores stamina")
        self.units = [gcd(*(one[s] for one in wounds)) or duel.full_health[s] for s in (0, 1)]
        self.worst_wounds = [max(one[s] for one in wounds) // self.units[s] for s in (0, 1)]
        self.levels = list(map(stamina_levels, duel.moves))
        self.size = len(self.levels[0]) * len(self.levels[1])
        self.start = self.position(duel.full_health, (self.levels[0][-1], self.levels[1][-1]))
        self.shape = (self.start[0] + 1, self.start[1] + 1, self.size)
        self.positions = self.start[0] * self.start[1] * self.size

    @classmethod
    def of(cls, duel: Duel) -> Self:
        return cls(duel.rules, duel.builds)

    def check_solvable(self) -> None:
        check_size(self.positions, MAX_POSITIONS)
        if self.size > MAX_STAMINA_PAIRS:
            raise Refusal(
                "these rules are too large to solve: {count} pairs of stamina values, and the "
                "limit is {limit}; use rounder costs and recovery",
                count=self.size,
                limit=MAX_STAMINA_PAIRS,
            )

    def position(self, health: tuple[int, int], stamina: tuple[int, int]) -> Position:
        first, second = (-(-left // unit) for left, unit in zip(health, self.units, strict=True))
        row, column = self.levels[0].index(stamina[0]), self.levels[1].index(stamina[1])
        return first, second, row * len(self.levels[1]) + column

    def position_of(self, first: Side, second: Side) -> Position:
        return self.position((first.health, second.health), (first.stamina, second.stamina))

    @property
    def widths(self) -> list[int]:
        """For each row i, its last layer j."""
        return [self.start[1]] * self.start[0]

    def offset(self, position: Position) -> int:
        """The position's place in a flat table."""
        i, j, s = position
        return (i * self.shape[1] + j) * self.size + s

    def health(self, seat: int, units_left: int) -> int:
        lost = (self.start[seat] - units_left) * self.units[seat]
        return max(0, self.duel.full_health[seat] - lost)

    def staminas(self) -> Iterator[tuple[int, int]]:
        """Every pair of staminas, in the order of their indices."""
        return product(self.levels[0], self.levels[1])

    def outcomes(self, first: str, second: str) -> list[tuple[float, int, int]]:
        """How two actions can go: each way's chance, and the wound units that each seat takes."""
        ways = self.duel.blows[first, second]
        total = sum(ways.values())
        return [
            (weight / total, blow.taken[0] // self.units[0], blow.taken[1] // self.units[1])
            for blow, weight in ways.items()
        ]

    def after(self, position: Position, first: str, second: str) -> list[tuple[float, Position]]:
        """The positions to which two actions can lead, each with its chance."""
        i, j, s = position
        s = self.moves.following[s][ACTIONS.index(first)][ACTIONS.index(second)]
        return [
            (chance, (max(i - taken, 0), max(j - dealt, 0), s))
            for chance, taken, dealt in self.outcomes(first, second)
        ]

    @cached_property
    def moves(self) -> Moves:
        """The kernels' tables, as nested lists."""
        sides, columns = list(map(self._next_levels, (0, 1))), len(self.levels[1])
        legal = [[sorted(range(4), key=lambda a: to[a] < 0) for to in side] for side in sides]
        barred = [[to.count(-1) for to in side] for side in sides]
        following = [
            [[-1 if row < 0 or to < 0 else row * columns + to for to in his] for row in mine]
            for mine, his in product(*sides)
        ]
        ways = [[self.outcomes(a, b) for b in ACTIONS] for a in ACTIONS]
        most = max(map(len, self.duel.blows.values()))
        padded = [[one + [(0.0, 0, 0)] * (most - len(one)) for one in row] for row in ways]
        return Moves(
            legal=list(product(*legal)),
            barred=list(product(*barred)),
            following=following,
            ways=[list(map(len, row)) for row in ways],
            odds=[[[way[0] for way in one] for one in row] for row in padded],
            wounds=[[[way[1:] for way in one] for one in row] for row in padded],
            harmless=[list(map(_harmless, row)) for row in ways],
        )

    @cached_property
    def arrays(self) -> Moves:
        """The same tables as NumPy arrays, which only the lab needs."""
        import numpy as np

        return Moves(*map(np.array, self.moves))

    def _next_levels(self, seat: int) -> list[list[int]]:
        """[level][action]: the next level of stamina; -1 if he cannot pay for the action."""
        moves, levels = self.duel.moves[seat], self.levels[seat]
        return [
            [
                bisect_left(levels, moves.stamina_after(stamina, one)) if one in affordable else -1
                for one in ACTIONS
            ]
            for stamina, affordable in zip(levels, map(moves.affordable, levels), strict=True)
        ]


def _harmless(outcomes: list[tuple[float, int, int]]) -> float:
    return sum((chance for chance, taken, dealt in outcomes if not taken and not dealt), 0.0)
