"""The duel's equilibrium with no round limit: each position's value, and the mixes that get it.

It runs on the standard library. `countdown` adds the limit.
"""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.strategies import Strategy
from tiltyard.games.duel.solver.kernels.backward import expect_row
from tiltyard.games.duel.solver.kernels.engines import Engine, engine_for
from tiltyard.games.duel.solver.kernels.equilibrium import solve_row
from tiltyard.games.duel.solver.layout import Layout, Position
from tiltyard.solving.cache import cached

DISCOUNT = 0.9999
"""A win is worth this to the power of the rounds played, so a sure winner has reason to finish."""


class Equilibrium(NamedTuple):
    """Flat tables over the positions of `layout`, whose seats may be those of the game, turned."""

    layout: Layout
    width: int  # the layers in a row of the tables, which may be more than the layout needs
    values: Sequence[float]  # to the layout's first fighter
    mixes: Sequence[Sequence[float]]  # by the layout's seats: four chances for each position
    is_turned: bool = False

    @property
    def strategy(self) -> Strategy:
        """The mixes as a strategy, for either seat of this fight."""
        return Strategy(self._weigh, "position")

    def locate(self, view: DuelView) -> tuple[Position, int]:
        """The view's position and seat in the layout."""
        seat = view.seat ^ self.is_turned
        return self.layout.position_of(view._replace(seat=seat)), seat

    def offset(self, position: Position) -> int:
        i, j, s = position
        return (i * self.width + j) * self.layout.size + s

    def mix(self, position: Position, seat: int) -> dict[str, float]:
        start = 4 * self.offset(position)
        return dict(zip(ACTIONS, self.mixes[seat][start : start + 4], strict=True))

    def _weigh(self, view: DuelView) -> dict[str, float]:
        return self.mix(*self.locate(view))


def precedence(build: Build) -> tuple[int, int, int]:
    """Orders builds. A pair is solved with the higher first, so both seatings agree exactly."""
    return build.agility, build.endurance, build.strength


def equilibrium(
    duel: Duel, progress: Progress = unwatched, engine: Engine | None = None
) -> Equilibrium:
    is_turned = precedence(duel.builds[0]) < precedence(duel.builds[1])
    layout = Layout.of(duel.turned() if is_turned else duel)
    layout.check_solvable()
    values, *mixes = cached(
        ("duel", layout.duel.full_health, layout.duel.moves),
        lambda: solve_layers(layout, [layout.start[1]] * layout.start[0], progress, engine),
    )
    return Equilibrium(layout, layout.shape[1], values, mixes, is_turned)


def solve_layers(
    layout: Layout, widths: Sequence[int], progress: Progress, engine: Engine | None = None
) -> list[memoryview]:
    """Values and both mixes for the layers (i, 1) to (i, widths[i - 1]); widths never grow."""
    engine = engine or engine_for(solve_row, sum(widths) * layout.size)
    rows, width = len(widths) + 1, widths[0] + 1
    values = with_endings(engine, rows, width, layout.size)
    tables = [values, engine.zeros(4 * len(values)), engine.zeros(4 * len(values))]
    moves = (*layout.legal, layout.next_staminas, layout.outcomes)
    solve = engine.bind(solve_row, *moves, DISCOUNT, width, *tables)
    for i, last in enumerate(widths, start=1):
        solve(i, last)
        progress(i / len(widths))
    return tables


def standings(solved: Equilibrium, progress: Progress = unwatched) -> Sequence[float]:
    """For each position, the first fighter's chance to win less his chance to lose."""
    layout = solved.layout

    def compute() -> list[memoryview]:
        engine = engine_for(expect_row, layout.positions)
        table = with_endings(engine, *layout.shape)
        terms = memoryview(array("d", (1 - 1e-8, 0, 1e-11)))  # The discount values a stand-off.
        moves = (layout.next_staminas, layout.outcomes)
        expect = engine.bind(expect_row, *moves, *solved.mixes, terms, solved.width, table)
        for i in range(1, layout.shape[0]):
            expect(i, layout.start[1])
            progress(i / layout.shape[0])
        return [table]

    return cached(("standings", layout.duel.full_health, layout.duel.moves), compute)[0]


def with_endings(
    engine: Engine, rows: int, width: int, size: int, won: float = 1, lost: float = -1
) -> memoryview:
    """A flat table with the finished fights filled in."""
    table, row = engine.zeros(rows * width * size), width * size
    table[:row] = array("d", [lost]) * row
    for start in range(row, len(table), row):
        table[start : start + size] = array("d", [won]) * size
    return table
