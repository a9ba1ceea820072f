"""Two ways to fill a duel's table, which give the same bits: one for Python, one for a compiler.

Both take the terms of one level of the knight's stamina, four numbers each: a chance, a step back
from the end of a health's values, the knight's move, and what the term is the last one of. Each of
his levels shifts the steps by the move. A negative shift means that the move costs too much.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

MOVE, TELL, POSITION = 1, 2, 3  # what a term is the last one of
Block = tuple[int, int, int, int, int, int]
"""The top, bottom, left and right healths, the table's width, and the values for each health."""


def sweep(values: Any, terms: Any, shifts: Any, block: Any) -> None:
    """The lab compiles this, so it keeps to arrays and plain loops."""
    top, bottom, left, right, width, size = block
    listed = [(0.0, 0, 0)][:0]  # The sample tells the compiler the type.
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
    """The sweep with its inner loop written out, which Python runs twice as fast."""
    made: dict[str, Any] = {}
    exec("\n ".join(_source(terms, shifts)), made)  # The text is made from numbers alone.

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
