"""Passes over a duel's layers that ignore the round limit: the equilibrium, and the mean of a
figure under fixed mixes. They run on the standard library, and give flat tables over positions."""

from array import array
from collections.abc import Sequence
from math import nan
from typing import NamedTuple

from tiltyard.core.progress import Progress
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.kernels.engines import Engine, engine_for
from tiltyard.games.duel.solver.kernels.equilibrium import solve_row
from tiltyard.games.duel.solver.kernels.layer import expect_row
from tiltyard.games.duel.solver.tables import DuelTables

DISCOUNT = 0.9999
"""A win is worth this to the power of the rounds played, so a sure winner has reason to finish."""


class Figure(NamedTuple):
    """A figure of the rest of a fight: `reward`, plus `factor` times its mean a round later."""

    won: float  # The figure has this value once the first fighter has won.
    lost: float
    factor: float = 1.0
    reward: float = 0.0
    tolerance: float = 1e-11  # This is a share of the figure.


def precedence(build: Build) -> tuple[int, int, int]:
    """Orders builds. A pair is solved with the higher first, so both seatings agree exactly."""
    return build.agility, build.endurance, build.strength


def solve_layers(
    tables: DuelTables, widths: Sequence[int], progress: Progress, engine: Engine | None = None
) -> list[memoryview]:
    """The first fighter's values and both mixes, in the layers (i, 1) to (i, widths[i - 1]).
    No width may be larger than the one before it."""
    engine = engine or engine_for(solve_row, sum(widths) * tables.size)
    values = with_endings(engine, widths, tables.size, [Figure(1, -1)])
    found = values, engine.zeros(4 * len(values)), engine.zeros(4 * len(values))
    solve = engine.bind(solve_row, tables.moves, widths[0] + 1, DISCOUNT, found)
    for i, last in enumerate(widths, start=1):
        solve(i, last)
        progress(i / len(widths))
    return list(found)


def expect(
    tables: DuelTables,
    widths: Sequence[int],
    mixes: Sequence[memoryview],
    figures: Sequence[Figure],
    progress: Progress,
    engine: Engine | None = None,
) -> memoryview:
    """A table for each figure, one after another. From the first row in which a fight may never
    end, the first table holds NaN."""
    engine = engine or engine_for(expect_row, sum(widths) * tables.size)
    found, width = with_endings(engine, widths, tables.size, figures), widths[0] + 1
    terms = [[float(term) for term in figure[2:]] for figure in figures]
    fill = engine.bind(expect_row, tables.moves, width, tuple(mixes), terms, found)
    for i, last in enumerate(widths, start=1):
        if not fill(i, last):
            unsolved = found[i * width * tables.size : len(found) // len(figures)]
            unsolved[:] = array("d", [nan]) * len(unsolved)
            break
        progress(i / len(widths))
    return found


def with_endings(
    engine: Engine, widths: Sequence[int], size: int, figures: Sequence[Figure]
) -> memoryview:
    """A table for each figure, one after another, with only the finished fights filled in."""
    rows, row = len(widths) + 1, (widths[0] + 1) * size
    table = engine.zeros(len(figures) * rows * row)
    for number, figure in enumerate(figures):
        first = number * rows * row
        table[first : first + row] = array("d", [figure.lost]) * row
        for start in range(first + row, first + rows * row, row):
            table[start : start + size] = array("d", [figure.won]) * size
    return table
