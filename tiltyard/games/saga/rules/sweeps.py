"""Two ways to fill in a duel's table of chances. They give the same bits.

The lab compiles `sweep`. Play has no compiler, so it writes the sweep's inner loop out as Python.
That solves a champion's duel in 17 ms, where `sweep` takes 28 (CPython 3.11, least of five runs).

Both take a flat list of terms, four numbers each: a chance; how far back in the table the position
is that it leads to; the knight's move; and whether it ends a move's sum, a tell or a position. The
terms serve each level of the knight's stamina, with that level's shift for the move added to the
place. A negative shift means that he cannot afford the move.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import product
from typing import Any

MOVE, TELL, POSITION = 1, 2, 3  # what a term is the last one of
Block = tuple[int, int, int, int, int, int]
"""The top, bottom, left and right healths, the table's width, and the values for each health."""
Compiler = Callable[..., Callable[[Block], object]]
"""Takes a function and its first arguments, and returns a compiled function of the last."""

compiler: ContextVar[Compiler | None] = ContextVar("compiler", default=None)


@contextmanager
def compiled_by(bind: Compiler) -> Iterator[None]:
    """The duels that this thread begins to solve meanwhile use the compiled sweep."""
    token = compiler.set(bind)
    try:
        yield
    finally:
        compiler.reset(token)


def sweep(values: Any, terms: Any, shifts: Any, block: Any) -> None:
    """The lab compiles this, so it keeps to arrays and plain loops."""
    top, bottom, left, right, width, size = block
    listed = [(0.0, 0, 0)][:0]  # This empty list tells the compiler its type.
    for level in range(0, len(shifts), 4):
        for n in range(0, len(terms), 4):
            shift = shifts[level + int(terms[n + 2])]
            if shift >= 0:
                listed.append((terms[n], int(terms[n + 1] - shift), int(terms[n + 3])))
    for row in range(top, bottom):
        for column in range(left, right):
            at = (row * width + column) * size
            last = at + size - 1
            total = best = value = 0.0
            for chance, step, end in listed:
                total += chance * values[last - step]
                if end:
                    if total > best:
                        best = total
                    total = 0.0
                    if end > MOVE:
                        value, best = value + best, 0.0
                        if end > TELL:
                            values[at], at, value = value, at + 1, 0.0


def unrolled(
    values: list[float], terms: Sequence[float], shifts: Sequence[float]
) -> Callable[[Block], None]:
    """Prepares the sweep with its inner loop written out."""
    made: dict[str, Any] = {}
    exec("\n ".join(_source(terms, shifts)), made)  # The source holds only our own numbers.

    def fill(block: Block) -> None:
        top, bottom, left, right, width, size = block
        for row in range(top, bottom):
            for at in range((row * width + left) * size, (row * width + right) * size, size):
                values[at : at + size] = made["solve"](values, at + size - 1)

    return fill


def _source(terms: Sequence[float], shifts: Sequence[float]) -> list[str]:
    """The lines of a function that returns one health's values. It reads each earlier one once."""
    lines, steps, ways, last = ["found = []; value = 0.0"], set[int](), list[str](), TELL
    for level, n in product(range(0, len(shifts), 4), range(0, len(terms), 4)):
        chance, step, move, end = terms[n : n + 4]
        if (shift := shifts[level + int(move)]) < 0:
            continue
        steps.add(step := int(step - shift))
        ways.append(f"{chance!r} * v{step}")
        if end >= MOVE:
            total = " + ".join(ways)
            is_first = last >= TELL
            lines.append(f"best = {total}" if is_first else f"if (x := {total}) > best: best = x")
            ways, last = [], int(end)
        if end == TELL:
            lines.append("value += best")
        elif end == POSITION:
            lines.append("found.append(value + best); value = 0.0")
    reads = (f"v{step} = values[last - {step}]" for step in sorted(steps))
    return ["def solve(values, last):", *reads, *lines, "return found"]
