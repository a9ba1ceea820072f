"""A number that finds out for how many other values a bot would have done the same.

It stands for a whole range, and acts as the range's first value. Each comparison cuts the range
down to the values that compare alike. Any use that cannot be followed cuts it to that one value.
"""

import math
import operator
from bisect import bisect_left
from collections.abc import Callable
from typing import Any

Ranges = dict[str, range]
Operation = Callable[..., Any]


class Traced:
    def __init__(self, ranges: Ranges, name: str, formula: Operation = int) -> None:
        """`formula` gives the number from a value of `ranges[name]`, and must be monotonic."""
        self._ranges, self._name, self._formula = ranges, name, formula

    def _fixed(self) -> Any:
        span = self._ranges[self._name] = self._ranges[self._name][:1]
        return self._formula(span.start)

    def _follows(self, other: Any) -> bool:
        """Whether this number stays a range against `other`. Of two ranges, the longer one does."""
        if type(other) is Traced:
            return len(self._ranges[self._name]) > len(other._ranges[other._name])
        return type(other) in (int, float) and math.isfinite(other)

    def _compared(self, compare: Operation, other: Any) -> Any:
        if not self._follows(other):
            return compare(self._fixed(), other)
        span, formula, bound = self._ranges[self._name], self._formula, _plain(other)
        # Equality holds in the middle of a range, so both of its ends are watched.
        side = _side if compare in (operator.eq, operator.ne) else compare
        first = side(formula(span.start), bound)
        if side(formula(span[-1]), bound) != first:
            alike = bisect_left(span, True, key=lambda value: side(formula(value), bound) != first)
            self._ranges[self._name] = span[:alike]
        return compare(formula(span.start), bound)

    def _combined(self, combine: Operation, other: Any) -> Any:
        if not self._follows(other):
            return combine(self._fixed(), other)
        formula, constant = self._formula, _plain(other)
        combine(formula(self._ranges[self._name].start), constant)  # A division by 0 raises now.
        return Traced(self._ranges, self._name, lambda value: combine(formula(value), constant))

    def __bool__(self) -> bool:
        return bool(self._compared(operator.ne, 0))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._fixed(), name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # This is what `isinstance` asks.
        return type(self._fixed())


def _plain(number: Any) -> Any:
    return number._fixed() if type(number) is Traced else number


def _side(number: float, bound: float) -> int:
    return (number > bound) - (number < bound)


def _swapped(operation: Operation) -> Operation:
    return lambda right, left: operation(left, right)


def _unfollowed(number: Traced, operation: Operation, *others: Any) -> Any:
    return operation(number._fixed(), *others)


def _define(way: Operation, **operations: Operation) -> None:
    def method(operation: Operation) -> Operation:
        return lambda number, *others: way(number, operation, *others)

    for name, operation in operations.items():
        setattr(Traced, f"__{name}__", method(operation))


def _operators(names: str) -> dict[str, Operation]:
    return {name: getattr(operator, f"__{name}__") for name in names.split()}


def _reflected(names: str) -> dict[str, Operation]:
    return {f"r{name}": _swapped(one) for name, one in _operators(names).items()}


_define(Traced._compared, **_operators("lt le gt ge eq ne"))
_define(Traced._combined, **_operators("add sub mul truediv floordiv"), **_reflected("add sub mul"))
_BINARY = "mod pow lshift rshift and or xor"
_define(_unfollowed, **_operators(f"{_BINARY} neg pos abs invert index"), trunc=math.trunc)
_define(_unfollowed, **_reflected(f"{_BINARY} truediv floordiv"), rdivmod=_swapped(divmod))
_define(_unfollowed, int=int, float=float, round=round, divmod=divmod)
_define(_unfollowed, hash=hash, repr=repr, format=format)
