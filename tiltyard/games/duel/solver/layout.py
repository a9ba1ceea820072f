"""A pair of builds as plain tables, each entry found by asking the game's own rules."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import gcd

from tiltyard.core.errors import Refusal
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.games.duel.rules.parameters import (
    ACTIONS,
    HALF,
    STRIKE,
    Build,
    DuelRules,
    who_can_land,
)
from tiltyard.solving.limits import check_size

MAX_POSITIONS = 20_000_000  # about 1.6 GB to solve
MAX_STAMINA_PAIRS = 4096

Pair = tuple[Build, Build]
Position = tuple[int, int, int]


def stamina_levels(rules: DuelRules, build: Build) -> list[int]:
    """Every stamina that the fighter can come to have, lowest first."""
    levels, unexplored = set(), {build.endurance * UNIT}
    while unexplored:
        levels.add(stamina := unexplored.pop())
        reached = {rules.stamina_after(build, stamina, move) for move in rules.affordable(stamina)}
        unexplored |= reached - levels
    return sorted(levels)


class Layout:
    """A pair's positions. Health is counted in wound units: the greatest common divisor of the
    foe's two blows. Strength then sets only the starting position, not the tables."""

    def __init__(self, rules: DuelRules, builds: Pair) -> None:
        for build in builds:
            rules.check_build(build)
        self.rules = rules
        self.builds = builds
        self.units = [gcd(rules.wound(foe, STRIKE), rules.wound(foe, HALF)) for foe in builds[::-1]]
        self.levels = [stamina_levels(rules, build) for build in builds]
        self.size = len(self.levels[0]) * len(self.levels[1])
        full = (rules.health * UNIT, rules.health * UNIT)
        self.start = self.position(full, (self.levels[0][-1], self.levels[1][-1]))
        self.shape = (self.start[0] + 1, self.start[1] + 1, self.size)
        self.positions = self.start[0] * self.start[1] * self.size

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
        return max(0, self.rules.health * UNIT - lost)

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
    def wounds_taken(self) -> list[list[list[list[int]]]]:
        """[a][b][coin][seat]: the wound units that the seat takes."""
        return [[[self._wounds((a, b), coin) for coin in (0, 1)] for b in ACTIONS] for a in ACTIONS]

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
        rules, sides = self.rules, []
        for build, levels in zip(self.builds, self.levels, strict=True):
            index = {stamina: level for level, stamina in enumerate(levels)}
            sides.append([[-1] * 4 for _ in levels])
            for stamina, after in zip(levels, sides[-1], strict=True):
                for move in rules.affordable(stamina):
                    after[ACTIONS.index(move)] = index[rules.stamina_after(build, stamina, move)]
        return sides

    def _wounds(self, actions: tuple[str, str], coin: int) -> list[int]:
        taken = [0, 0]
        if seats := who_can_land(self.builds, actions):
            seat = seats[coin % len(seats)]
            wound = self.rules.wound(self.builds[seat], actions[seat])
            taken[1 - seat] = wound // self.units[1 - seat]
        return taken
