"""The array type that the solvers share."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
