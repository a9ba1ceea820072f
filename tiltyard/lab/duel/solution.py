"""The duel's equilibrium: what every position is worth, and the mixes that hold that worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.game import DuelView
from tiltyard.games.duel.rules import ACTIONS, Build
from tiltyard.games.duel.strategies import Strategy, Weights
from tiltyard.lab.arrays import Array
from tiltyard.lab.cache import cached
from tiltyard.lab.duel.arena import Arena

DISCOUNT = 0.9999
"""A win is worth this to the power of the rounds played, so a sure winner has reason to finish."""


class Solution(NamedTuple):
    arena: Arena
    values: Array  # [i, j, s], to the first fighter
    mixes: tuple[Array, Array]  # each [i, j, s, action]

    @property
    def value(self) -> float:
        return float(self.values[self.arena.start])

    @property
    def strategy(self) -> Strategy:
        """`perfect`, for either seat of this fight."""
        return Strategy(self._weigh, "position")

    def mirrored(self) -> "Solution":
        """The same, with the seats exchanged."""
        turned, (first, second) = self.arena.mirrored, self.mixes
        return Solution(self.arena.mirror, -turned(self.values), (turned(second), turned(first)))

    def _weigh(self, view: DuelView) -> Weights:
        mix = self.mixes[view.seat][position_of(self.arena, view)]
        return dict(zip(ACTIONS, mix.tolist(), strict=True))


def position_of(arena: Arena, view: DuelView) -> tuple[int, int, int]:
    first, second = (view.foe, view.me) if view.seat else (view.me, view.foe)
    return arena.position((first.health, second.health), (first.stamina, second.stamina))


def precedence(build: Build) -> tuple[int, int, int]:
    """A pair is always solved with the higher of these first, so both seatings agree exactly."""
    return build.agility, build.endurance, build.strength


def solve(arena: Arena, progress: Progress = unwatched) -> Solution:
    arena.check_solvable()
    if precedence(arena.builds[0]) < precedence(arena.builds[1]):
        return solve(arena.mirror, progress).mirrored()
    widths = [arena.start[1]] * arena.start[0]
    key = ("duel", arena.rules, arena.builds)
    values, first, second = cached(key, lambda: solve_layers(arena, widths, progress))
    return Solution(arena, values, (first, second))


def solve_layers(arena: Arena, widths: Sequence[int], progress: Progress) -> list[Array]:
    """Values and both mixes for the layers (i, 1) to (i, widths[i - 1]); widths never grow."""
    from tiltyard.lab.kernels.equilibrium import solve_row  # A cached answer needs no Numba.

    shape = (len(widths) + 1, widths[0] + 1, arena.size)
    tables = [arena.table(1, -1, shape), np.zeros((*shape, 4)), np.zeros((*shape, 4))]
    for i, last in enumerate(widths, start=1):
        solve_row(*arena.legal, arena.following, arena.wounds, DISCOUNT, i, last, *tables)
        progress(i / len(widths))
    return tables


def best_reply(arena: Arena, seat: int, mix: Array, progress: Progress = unwatched) -> Array:
    """[i, j, s]: the worth to the first fighter when `seat` keeps to `mix` and his foe knows it."""
    from tiltyard.lab.kernels.reply import reply_row

    if seat == 0:
        other = arena.mirror
        return -other.mirrored(best_reply(other, 1, arena.mirrored(mix), progress))
    values = arena.table(1, -1)
    for i in range(1, len(values)):
        reply_row(arena.following, arena.wounds, DISCOUNT, i, mix, values)
        progress(i / len(values))
    return values


def exploitability(solution: Solution, progress: Progress = unwatched) -> float:
    """What both sides together would gain by best replies. The true value lies in that gap."""
    arena = solution.arena
    floor, ceiling = (
        best_reply(arena, seat, mix, part(progress, seat / 2, (seat + 1) / 2))[arena.start]
        for seat, mix in enumerate(solution.mixes)
    )
    return abs(float(ceiling - floor))
