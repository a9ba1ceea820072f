"""What a kernel may use, whether it runs as plain Python or compiled."""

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
