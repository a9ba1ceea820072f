"""The duel's equilibrium: the value of every position, and the mixes that guarantee it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.games.duel.rules.parameters import ACTIONS, Build
from tiltyard.games.duel.rules.strategies import Strategy, Weights
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array
from tiltyard.solving.cache import cached

DISCOUNT = 0.9999
"""A win is worth this to the power of the rounds played, so a sure winner has reason to finish."""


class Solution(NamedTuple):
    tables: DuelTables
    values: Array  # [i, j, s], to the first fighter
    mixes: tuple[Array, Array]  # each [i, j, s, action]

    @property
    def value(self) -> float:
        return float(self.values[self.tables.start])

    @property
    def strategy(self) -> Strategy:
        """The `perfect` strategy, for either seat of this fight."""
        return Strategy(self._weigh, "position")

    def mirrored(self) -> "Solution":
        """The same solution, with the seats exchanged."""
        turned, (first, second) = self.tables.mirrored, self.mixes
        return Solution(self.tables.mirror, -turned(self.values), (turned(second), turned(first)))

    def _weigh(self, view: DuelView) -> Weights:
        mix = self.mixes[view.seat][position_of(self.tables, view)]
        return dict(zip(ACTIONS, mix.tolist(), strict=True))


def position_of(tables: DuelTables, view: DuelView) -> tuple[int, int, int]:
    first, second = (view.foe, view.me) if view.seat else (view.me, view.foe)
    return tables.position((first.health, second.health), (first.stamina, second.stamina))


def precedence(build: Build) -> tuple[int, int, int]:
    """Orders builds. A pair is solved with the higher first, so both seatings agree exactly."""
    return build.agility, build.endurance, build.strength


def solve(tables: DuelTables, progress: Progress = unwatched) -> Solution:
    tables.check_solvable()
    if precedence(tables.builds[0]) < precedence(tables.builds[1]):
        return solve(tables.mirror, progress).mirrored()
    widths = [tables.start[1]] * tables.start[0]
    key = ("duel", tables.rules, tables.builds)
    values, first, second = cached(key, lambda: solve_layers(tables, widths, progress))
    return Solution(tables, values, (first, second))


def solve_layers(tables: DuelTables, widths: Sequence[int], progress: Progress) -> list[Array]:
    """Values and both mixes for the layers (i, 1) to (i, widths[i - 1]); widths never grow."""
    # The import is late because a cached answer needs no Numba.
    from tiltyard.games.duel.solver.kernels.equilibrium import solve_row

    shape = (len(widths) + 1, widths[0] + 1, tables.size)
    arrays = [tables.table(1, -1, shape), np.zeros((*shape, 4)), np.zeros((*shape, 4))]
    for i, last in enumerate(widths, start=1):
        solve_row(*tables.legal, tables.following, tables.wounds, DISCOUNT, i, last, *arrays)
        progress(i / len(widths))
    return arrays


def best_reply(tables: DuelTables, seat: int, mix: Array, progress: Progress = unwatched) -> Array:
    """[i, j, s]: the worth to the first fighter when `seat` keeps to `mix` and his foe knows it."""
    from tiltyard.games.duel.solver.kernels.reply import reply_row

    if seat == 0:
        other = tables.mirror
        return -other.mirrored(best_reply(other, 1, tables.mirrored(mix), progress))
    values = tables.table(1, -1)
    for i in range(1, len(values)):
        reply_row(tables.following, tables.wounds, DISCOUNT, i, mix, values)
        progress(i / len(values))
    return values


def exploitability(solution: Solution, progress: Progress = unwatched) -> float:
    """What both sides together would gain by best replies. The true value lies in that gap."""
    tables = solution.tables
    floor, ceiling = (
        best_reply(tables, seat, mix, part(progress, seat / 2, (seat + 1) / 2))[tables.start]
        for seat, mix in enumerate(solution.mixes)
    )
    return abs(float(ceiling - floor))
