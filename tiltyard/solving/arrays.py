"""The array type that the solvers share."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]


def flat(table: Array) -> memoryview:
    """The table as a kernel takes it. This is no copy if the table lies in one piece."""
    return table.ravel().data
