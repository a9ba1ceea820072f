"""The duel's equilibrium as arrays, and the best replies that prove it."""

from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.solver.equilibrium import DISCOUNT, equilibrium
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.kernels.reply import reply_row
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array, flat


class Solution(NamedTuple):
    tables: DuelTables
    values: Array  # [i, j, s], to the first fighter
    mixes: tuple[Array, Array]  # each [i, j, s, action]

    @property
    def value(self) -> float:
        return float(self.values[self.tables.start])

    def mirrored(self) -> "Solution":
        """The same solution, with the seats exchanged."""
        turned, (first, second) = self.tables.mirrored, self.mixes
        return Solution(self.tables.mirror, -turned(self.values), (turned(second), turned(first)))


def solve(tables: DuelTables, progress: Progress = unwatched) -> Solution:
    found = equilibrium(tables.duel, progress, LAB)
    solved = tables.mirror if found.is_turned else tables
    first, second = (np.reshape(mix, (*solved.shape, 4)) for mix in found.mixes)
    solution = Solution(solved, np.reshape(found.values, solved.shape), (first, second))
    return solution.mirrored() if found.is_turned else solution


def best_reply(tables: DuelTables, seat: int, mix: Array, progress: Progress = unwatched) -> Array:
    """[i, j, s]: the worth to the first fighter when `seat` keeps to `mix` and his foe knows it."""
    if seat == 0:
        other = tables.mirror
        return -other.mirrored(best_reply(other, 1, tables.mirrored(mix), progress))
    values = tables.table(1, -1)
    moves = (*tables.legal, tables.next_staminas, tables.outcomes)
    reply = LAB.bind(reply_row, *moves, DISCOUNT, tables.shape[1], flat(mix), flat(values))
    for i in range(1, len(values)):
        reply(i)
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
