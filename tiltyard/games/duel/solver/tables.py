"""A pair's tables as NumPy arrays, for the lab."""

from functools import cached_property

import numpy as np

from tiltyard.games.duel.solver.layout import Layout
from tiltyard.solving.arrays import Array


class DuelTables(Layout):
    @cached_property
    def mirror(self) -> "DuelTables":
        return DuelTables.of(self.duel.turned())

    def mirrored(self, table: Array) -> Array:
        """A table over positions, indexed for the same fight with the seats exchanged."""
        rows, columns, _size, *rest = table.shape
        split = table.reshape(rows, columns, *map(len, self.levels), *rest)
        turned = np.ascontiguousarray(split.swapaxes(0, 1).swapaxes(2, 3))
        return turned.reshape(columns, rows, self.size, *rest)

    @cached_property
    def following(self) -> Array:
        """`next_staminas` as an array [s, a, b]."""
        return np.array(self.next_staminas)

    @cached_property
    def wounds(self) -> Array:
        """The outcomes' wounds as an array [a, b, k, seat]."""
        return np.array(self.outcomes.wounds)

    @cached_property
    def chances(self) -> Array:
        """The outcomes' chances as an array [a, b, k]."""
        return np.array(self.outcomes.chances)

    def table(self, won: float, lost: float) -> Array:
        """A table over positions, with the finished fights filled in."""
        table = np.zeros(self.shape)
        table[:, 0], table[0, :] = won, lost
        return table
