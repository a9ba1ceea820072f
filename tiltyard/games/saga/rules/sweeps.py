"""Two ways to fill in a duel's table of chances. They give the same bits.

The table has a value for each pair of healths, stance and stamina. Every round costs somebody
health, so a value needs only values that lie before it. Play has no compiler, so it writes the
formulas out as Python, which is six times as fast as `sweep` uncompiled (22 ms against 146 for a
champion, with CPython 3.11). The lab compiles `sweep`, which makes `careful` five times as fast.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain, product
from typing import Any, NamedTuple

from tiltyard.games.saga.rules.stances import Formulas, Term

Table = Callable[[int, int, int, int], float]
"""Takes both healths, the knight's stamina, and the number of a stance."""
Compiler = Callable[..., Callable[[tuple[int, ...]], object]]
"""Takes a function and its first arguments, and returns a compiled function of the last."""

_compiler: ContextVar[Compiler | None] = ContextVar("compiler", default=None)


class Block(NamedTuple):
    """The healths for which one set of formulas holds."""

    mine: range
    his: range
    formulas: Formulas


@contextmanager
def compiled_by(bind: Compiler) -> Iterator[None]:
    """The duels that this thread solves meanwhile use the compiled sweep."""
    token = _compiler.set(bind)
    try:
        yield
    finally:
        _compiler.reset(token)


def solved(blocks: Sequence[Block], levels: int) -> Table:
    """The blocks run from the lowest healths up. The knight has so many `levels` of stamina."""
    bind = _compiler.get()
    return _compiled(bind, blocks, levels) if bind else _written_out(blocks, levels)


def _written_out(blocks: Sequence[Block], levels: int) -> Table:
    lost, won = ([[end] * len(blocks[0].formulas)] * levels for end in (0.0, 1.0))
    cells = [[won] * blocks[-1].his.stop for _health in range(blocks[-1].mine.stop)]
    cells[0] = [lost] * blocks[-1].his.stop
    solvers: dict[int, Any] = {}
    for mine, his, formulas in blocks:
        if id(formulas) not in solvers:
            scope: dict[str, Any] = {"cells": cells}
            exec("\n ".join(_source(formulas, levels)), scope)  # The source has no user's text.
            solvers[id(formulas)] = scope["solve"]
        for i, j in product(mine, his):
            cells[i][j] = solvers[id(formulas)](i, j)
    # One array takes a quarter of the memory, and gives the garbage collector nothing to do.
    values, width, stances = array("d"), len(cells[0]), len(lost[0])
    for row in chain.from_iterable(chain.from_iterable(cells)):
        values.fromlist(row)
    cells.clear()
    return lambda i, j, level, stance: values[((i * width + j) * levels + level) * stances + stance]


def _source(formulas: Formulas, levels: int) -> Iterator[str]:
    """The lines of a function that returns one cell. It works each option's mean out once."""
    rows: dict[tuple[int, int, int], str] = {}  # Each is a cell's values at one level.
    means: dict[int, dict[str, str]] = {}  # These are grouped by the levels that can pay for them.

    def mean(mask: int, terms: list[Term]) -> str:
        text = "+".join(
            f"{chance!r}*" * (chance != 1)
            + rows.setdefault((hurt, dealt, gain), f"r{len(rows)}")
            + f"[{then}]"
            for chance, hurt, dealt, gain, then in terms
        )
        alike = means.setdefault(mask, {})
        return alike.setdefault(text, f"m{mask}_{len(alike)}")

    choosing = []
    for stance, tells in enumerate(formulas):
        for number, (share, options) in enumerate(tells):
            first, *others = [mean(*one) for one in options]
            choosing += [f" b={first}", *(f" if {one}>b:b={one}" for one in others)]
            choosing.append(f" w{stance}{'+' * bool(number)}={f'{share!r}*' * (share != 1)}b")
    yield "def solve(i,j):"
    for hurt, dealt in dict.fromkeys(key[:2] for key in rows):
        yield f"c{hurt}_{dealt}=cells[i-{hurt} if i>{hurt} else 0][j-{dealt} if j>{dealt} else 0]"
    gains = list(dict.fromkeys(key[2] for key in rows))
    after = [(n, *(min(max(n + gain, 0), levels - 1) for gain in gains)) for n in range(levels)]
    yield "cell=[]"
    yield f"for level,{','.join(f'g{n}' for n in range(len(gains)))} in {tuple(after)}:"
    yield from (f" {name}=c{a}_{b}[g{gains.index(gain)}]" for (a, b, gain), name in rows.items())
    for mask, alike in means.items():
        yield f" if {mask}>>level&1:{';'.join(f'{name}={text}' for text, name in alike.items())}"
        yield f" else:{'='.join(alike.values())}=0.0"
    yield from choosing
    yield f" cell.append([{','.join(f'w{stance}' for stance in range(len(formulas)))}])"
    yield "return cell"


def _compiled(bind: Compiler, blocks: Sequence[Block], levels: int) -> Table:
    rows = {id(one.formulas): _rows(one.formulas) for one in blocks}
    # A border as wide as the worst wound holds the finished duels.
    top, left = (max(int(max(max(one[n::8]) for one in rows.values())) - 1, 0) for n in (1, 2))
    width, size = left + blocks[-1].his.stop, len(blocks[0].formulas) * levels
    lost, won = array("d", [0.0]) * size, array("d", [1.0]) * size
    alive = won * (left + 1) + lost * (width - left - 1)  # This is a row in which he has health.
    values = lost * width * (top + 1) + alive * (blocks[-1].mine.stop - 1)
    for mine, his, formulas in blocks:
        terms = rows[id(formulas)]
        room = [array(kind, [0]) * (len(terms) // 8 * levels) for kind in "dIB"]
        arrays: list[Any] = [values, terms, *room]
        corners = (top + mine.start, top + mine.stop, left + his.start, left + his.stop)
        bind(sweep, *[memoryview(one) for one in arrays], levels)((*corners, width, size))
    return lambda i, j, level, stance: values[
        ((top + i) * width + left + j) * size + stance * levels + level
    ]


def _rows(formulas: Formulas) -> "array[float]":
    rows: list[float] = []
    for stance, tells in enumerate(formulas):
        for share, options in tells:
            for mask, terms in options:
                for term in terms:
                    rows += term
                    rows += (mask, -1, 0)
                rows[-1] = -1
            rows[-2:] = stance, share
    return array("d", rows)


def sweep(
    values: Any, rows: Any, chances: Any, backs: Any, ends: Any, levels: int, block: Any
) -> None:
    """The lab compiles this, so it keeps to flat arrays and plain loops.

    A row is a `Term`, its option's levels, and two numbers that say what it ends: -1 and 0 for
    nothing, -1 and -1 for an option, and for a tell its stance and its chance. The next three
    arrays are room for the terms of all the levels: how far back each one's value is, and
    whether it ends an option (1) or a tell (2).
    """
    top, bottom, left, right, width, size = block
    count, picks = 0, [(0, 0.0)][:0]  # This empty list tells the compiler its type.
    for level in range(levels):
        for n in range(0, len(rows), 8):
            if int(rows[n + 5]) >> level & 1:
                then = int(rows[n + 4]) * levels + min(max(level + int(rows[n + 3]), 0), levels - 1)
                backs[count] = int(rows[n + 1] * width + rows[n + 2]) * size - then
                chances[count], ends[count], count = rows[n], rows[n + 7] != 0, count + 1
            if rows[n + 6] >= 0:
                ends[count - 1] = 2
                picks.append((int(rows[n + 6]) * levels + level, rows[n + 7]))
    for row in range(top, bottom):
        for at in range((row * width + left) * size, (row * width + right) * size, size):
            total, best, pick = 0.0, 0.0, 0
            for n in range(count):
                total += chances[n] * values[at - backs[n]]
                if ends[n]:
                    total, best = 0.0, max(best, total)
                    if ends[n] > 1:
                        values[at + picks[pick][0]] += picks[pick][1] * best
                        best, pick = 0.0, pick + 1
