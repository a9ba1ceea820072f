"""The duel's inner loops. They know no rules: only the `Moves` that `solver.tables` makes.

A position is (i, j, s): the wound units that each fighter can still take, and an index for the
pair of staminas. All positions with one (i, j) make a layer. Wounds never heal, so a layer depends
only on itself and on layers with a smaller i or j. Row 0 and column 0 hold the finished fights.

Each loop has one source, which runs as plain Python or compiled by Numba (see `engines`), and gives
the same bits either way. The loops that playing needs also do without NumPy: a table over positions
is one flat buffer, and a small table is indexed a step at a time, as nested lists are.
"""

from typing import Any

Table = Any
"""Nested lists or a flat buffer in plain Python, and a NumPy array in compiled code."""

INDEX = int
"""The type of an index. Compiled code makes it unsigned, which spares a test for a sign."""


def zeros(shape: tuple[int, ...], kind: type = float) -> Table:
    """Nested lists of zeros. Compiled code calls `numpy.zeros` instead."""
    if len(shape) == 1:
        return [kind()] * shape[0]
    return [zeros(shape[1:], kind) for _ in range(shape[0])]
