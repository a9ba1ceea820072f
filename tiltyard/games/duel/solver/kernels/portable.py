"""What a kernel may use, whether it runs as plain Python or compiled."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
Table = Any
"""Nested lists or a flat buffer in plain Python, and a NumPy array in compiled code."""

INDEX = int
"""The type of an index. Compiled code makes it unsigned, which spares a test for a sign."""

HELPERS: dict[Callable[..., Any], bool] = {}
"""The functions that kernels call, each with whether it makes tables."""


def helper(function: F) -> F:
    """Marks a function that makes no tables. Compiled, it is inlined and counts no references."""
    HELPERS[function] = False
    return function


def allocating_helper(function: F) -> F:
    HELPERS[function] = True
    return function


def zeros(shape: tuple[int, ...], kind: type = float) -> Table:
    """Nested lists of zeros. Compiled code calls `numpy.zeros` instead."""
    if len(shape) == 1:
        return [kind()] * shape[0]
    return [zeros(shape[1:], kind) for _ in range(shape[0])]
