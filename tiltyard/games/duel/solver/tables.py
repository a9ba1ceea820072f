"""A pair of builds as tables, each entry found by asking the game's own rules."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import gcd

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.parameters import (
    ACTIONS,
    HALF,
    STRIKE,
    Build,
    DuelRules,
    who_can_land,
)
from tiltyard.solving.arrays import Array
from tiltyard.solving.limits import check_size

MAX_POSITIONS = 20_000_000  # about 1.6 GB to solve
MAX_STAMINA_PAIRS = 4096

Pair = tuple[Build, Build]


def stamina_levels(rules: DuelRules, build: Build) -> list[int]:
    """Every stamina that the fighter can come to have, lowest first."""
    levels, unexplored = set(), {build.endurance * UNIT}
    while unexplored:
        levels.add(stamina := unexplored.pop())
        reached = {rules.stamina_after(build, stamina, move) for move in rules.affordable(stamina)}
        unexplored |= reached - levels
    return sorted(levels)


class DuelTables:
    """A pair's tables. Health is counted in wound units: the greatest common divisor of the foe's
    two blows. Strength then sets only the starting position, not the tables."""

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

    def position(self, health: tuple[int, int], stamina: tuple[int, int]) -> tuple[int, int, int]:
        first, second = (-(-left // unit) for left, unit in zip(health, self.units, strict=True))
        row, column = self.levels[0].index(stamina[0]), self.levels[1].index(stamina[1])
        return first, second, row * len(self.levels[1]) + column

    def health(self, seat: int, units_left: int) -> int:
        lost = (self.start[seat] - units_left) * self.units[seat]
        return max(0, self.rules.health * UNIT - lost)

    def staminas(self) -> Iterator[tuple[int, int]]:
        """Every pair of staminas, in the order of their indices."""
        return product(self.levels[0], self.levels[1])

    @cached_property
    def mirror(self) -> "DuelTables":
        return DuelTables(self.rules, (self.builds[1], self.builds[0]))

    def mirrored(self, table: Array) -> Array:
        """A table over positions, indexed for the same fight with the seats exchanged."""
        rows, columns, _size, *rest = table.shape
        split = table.reshape(rows, columns, *map(len, self.levels), *rest)
        turned = np.ascontiguousarray(split.swapaxes(0, 1).swapaxes(2, 3))
        return turned.reshape(columns, rows, self.size, *rest)

    @cached_property
    def following(self) -> Array:
        """[s, a, b]: the next pair of staminas; -1 if either cannot pay for his action."""
        first, second = self._next_level(0)[:, None, :, None], self._next_level(1)[None, :, None, :]
        both = np.where((first < 0) | (second < 0), -1, first * len(self.levels[1]) + second)
        return both.reshape(self.size, 4, 4)

    @cached_property
    def wounds(self) -> Array:
        """[a, b, coin, seat]: the wound units that the seat takes."""
        wounds = np.zeros((4, 4, 2, 2), np.int64)
        for a, b, coin in product(range(4), range(4), range(2)):
            actions = (ACTIONS[a], ACTIONS[b])
            if seats := who_can_land(self.builds, actions):
                seat = seats[coin % len(seats)]
                wound = self.rules.wound(self.builds[seat], actions[seat])
                wounds[a, b, coin, 1 - seat] = wound // self.units[1 - seat]
        return wounds

    @cached_property
    def legal(self) -> tuple[Array, Array]:
        """[s, seat, k]: the seat's k-th legal action; and [s, seat]: how many it has."""
        allowed = np.stack([self.following[:, :, -1], self.following[:, -1, :]], axis=1) >= 0
        order = np.argsort(~allowed, axis=2, kind="stable")
        return order.astype(np.uint8), allowed.sum(axis=2)

    def table(self, won: float, lost: float, shape: tuple[int, int, int] | None = None) -> Array:
        """A table over positions, with the finished fights filled in."""
        table = np.zeros(shape or self.shape)
        table[:, 0], table[0, :] = won, lost
        return table

    def _next_level(self, seat: int) -> Array:
        rules, build = self.rules, self.builds[seat]
        index = {stamina: level for level, stamina in enumerate(self.levels[seat])}
        levels = np.full((len(index), 4), -1)
        for stamina, level in index.items():
            for move in rules.affordable(stamina):
                levels[level, ACTIONS.index(move)] = index[
                    rules.stamina_after(build, stamina, move)
                ]
        return levels
