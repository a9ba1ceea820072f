"""A pair of builds as plain tables, each entry found by asking the game's own rules."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import gcd
from typing import NamedTuple, Self

from tiltyard.core.errors import Refusal
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.rules.moves import ACTIONS, MoveTable
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.solving.limits import check_size

MAX_POSITIONS = 20_000_000  # about 1.6 GB to solve
MAX_STAMINA_PAIRS = 4096

Pair = tuple[Build, Build]
Position = tuple[int, int, int]


class Outcomes(NamedTuple):
    """The ways in which each pair of actions can go. Short lists are padded with zeros."""

    counts: list[list[int]]  # [a][b]
    chances: list[list[list[float]]]  # [a][b][k]
    wounds: list[list[list[list[int]]]]  # [a][b][k][seat]: the wound units that the seat takes
    harmless: list[list[float]]  # [a][b]: the chance that nobody is wounded

    def of(self, a: int, b: int) -> list[tuple[float, list[int]]]:
        return list(zip(self.chances[a][b], self.wounds[a][b], strict=True))[: self.counts[a][b]]


def stamina_levels(moves: MoveTable) -> list[int]:
    """Every stamina that the fighter can come to have, lowest first."""
    levels, unexplored = set(), {moves.most_stamina}
    while unexplored:
        levels.add(stamina := unexplored.pop())
        unexplored |= {
            moves.stamina_after(stamina, one) for one in moves.affordable(stamina)
        } - levels
    return sorted(levels)


class Layout:
    """A pair's positions. Health is counted in wound units: the greatest common divisor of the
    wounds that a fighter can take. Strength then sets only the starting position."""

    def __init__(
        self, rules: DuelRules, builds: Pair, moves: tuple[MoveTable, MoveTable] | None = None
    ) -> None:
        self.rules, self.builds = rules, builds
        self.duel = duel = Duel(rules, builds, moves)
        wounds = [blow.taken for ways in duel.blows.values() for blow in ways]
        if min(map(min, wounds)) < 0:
            raise Refusal("these rules cannot be solved, as a move restores health")
        if not all(table.affordable(0) for table in duel.moves):
            raise Refusal("these rules cannot be solved, as no move restores stamina")
        self.units = [gcd(*(one[s] for one in wounds)) or duel.full_health[s] for s in (0, 1)]
        self.levels = list(map(stamina_levels, duel.moves))
        self.size = len(self.levels[0]) * len(self.levels[1])
        self.start = self.position(duel.full_health, (self.levels[0][-1], self.levels[1][-1]))
        self.shape = (self.start[0] + 1, self.start[1] + 1, self.size)
        self.positions = self.start[0] * self.start[1] * self.size

    @classmethod
    def of(cls, duel: Duel) -> Self:
        return cls(duel.rules, duel.builds, duel.moves)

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

    def position_of(self, view: DuelView) -> Position:
        first, second = (view.foe, view.me) if view.seat else (view.me, view.foe)
        return self.position((first.health, second.health), (first.stamina, second.stamina))

    def health(self, seat: int, units_left: int) -> int:
        lost = (self.start[seat] - units_left) * self.units[seat]
        return max(0, self.duel.full_health[seat] - lost)

    def staminas(self) -> Iterator[tuple[int, int]]:
        """Every pair of staminas, in the order of their indices."""
        return product(self.levels[0], self.levels[1])

    @cached_property
    def next_staminas(self) -> list[list[list[int]]]:
        """[s][a][b]: the next pair of staminas; -1 if either cannot pay for his action."""
        columns = len(self.levels[1])
        return [
            [
                [-1 if row < 0 or column < 0 else row * columns + column for column in his]
                for row in mine
            ]
            for mine, his in product(*self._next_levels)
        ]

    @cached_property
    def outcomes(self) -> Outcomes:
        found = Outcomes([], [], [], [])
        most = max(map(len, self.duel.blows.values()))
        for a in ACTIONS:
            for table in found:
                table.append([])
            for ways in (self.duel.blows[a, b] for b in ACTIONS):
                total, spare = sum(ways.values()), most - len(ways)
                found.counts[-1].append(len(ways))
                found.chances[-1].append(
                    [weight / total for weight in ways.values()] + [0.0] * spare
                )
                found.wounds[-1].append(
                    [[blow.taken[s] // self.units[s] for s in (0, 1)] for blow in ways]
                    + [[0, 0]] * spare
                )
                found.harmless[-1].append(sum(ways[one] for one in ways if not one.wound) / total)
        return found

    @cached_property
    def legal(self) -> tuple[list[tuple[list[int], ...]], list[tuple[int, ...]]]:
        """[s][seat][k]: the seat's k-th legal action; and [s][seat]: how many he cannot pay for."""
        orders = [
            [sorted(range(4), key=lambda action: after[action] < 0) for after in side]
            for side in self._next_levels
        ]
        counts = [[after.count(-1) for after in side] for side in self._next_levels]
        return list(product(*orders)), list(product(*counts))

    @cached_property
    def _next_levels(self) -> list[list[list[int]]]:
        """[seat][level][action]: the next level of stamina; -1 if he cannot pay for the action."""
        sides = []
        for moves, levels in zip(self.duel.moves, self.levels, strict=True):
            index = {stamina: level for level, stamina in enumerate(levels)}
            sides.append([[-1] * 4 for _ in levels])
            for stamina, after in zip(levels, sides[-1], strict=True):
                for move in moves.affordable(stamina):
                    after[ACTIONS.index(move)] = index[moves.stamina_after(stamina, move)]
        return sides
