"""The array type that the solvers share."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]


def flat(table: Array) -> memoryview:
    """The table as the flat buffer that a kernel takes. A contiguous table is not copied."""
    return table.ravel().data
