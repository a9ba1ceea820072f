"""The duel's equilibrium as arrays, and the best replies that prove it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.solver.countdown import MAX_STEPS, countdown
from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.kernels.reply import reply_row
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array, flat

_SHORT_LIMIT = 1000  # Up to this round limit, a best reply counts the rounds, to play for a draw.


@dataclass(frozen=True)
class ByRound:
    """A table over positions that may change as the round limit nears. It holds values [i, j, s],
    or a strategy's chances [i, j, s, action]. Indexing it reads the first round's table."""

    usual: Array
    horizon: int = 0  # With more rounds left than this, the table is the usual one.
    limit: int = 0
    late: Callable[[int], Array] | None = None  # It gives the table for so many rounds left.

    def with_left(self, left: float) -> Array:
        """The table for a round with so many rounds left, itself included."""
        return self.late(int(left)) if self.late and left <= self.horizon else self.usual

    def __getitem__(self, index: Any) -> Any:
        return self.with_left(self.limit)[index]


def usual_rounds(tables: DuelTables, mixes: Sequence[ByRound]) -> int:
    """For how many rounds both fighters keep to their usual tables."""
    return tables.rules.round_limit - max(mix.horizon for mix in mixes)


class Solution(NamedTuple):
    tables: DuelTables
    values: ByRound  # At [i, j, s] is the worth to the first fighter.
    mixes: tuple[ByRound, ByRound]

    @property
    def value(self) -> float:
        return float(self.values[self.tables.start])

    @property
    def is_timed(self) -> bool:
        """Whether a best reply must count the rounds."""
        limit = self.values.limit
        is_short = limit <= min(_SHORT_LIMIT, MAX_STEPS // self.tables.positions)
        return is_short or self.values.horizon >= limit


def solve(tables: DuelTables, progress: Progress = unwatched) -> Solution:
    found = countdown(tables.duel, progress, LAB)
    solved, span = found.tables, (found.horizon, found.limit)

    def as_values(table: memoryview) -> Array:
        values = np.reshape(table, solved.shape)
        return -_turned(solved, values) if found.is_turned else values

    def as_mixes(both: Sequence[memoryview]) -> list[Array]:
        mixes = [np.reshape(mix, (*solved.shape, 4)) for mix in both]
        return [_turned(solved, mix) for mix in mixes[::-1]] if found.is_turned else mixes

    @lru_cache(maxsize=1)
    def mixes_with(left: int) -> list[Array]:
        return as_mixes(found.mixes(left)) if found.is_timed(left) else mixes

    mixes = as_mixes(found.usual_mixes)
    return Solution(
        tables,
        ByRound(as_values(found.usual_values), *span, lambda left: as_values(found.values(left))),
        (
            ByRound(mixes[0], *span, lambda left: mixes_with(left)[0]),
            ByRound(mixes[1], *span, lambda left: mixes_with(left)[1]),
        ),
    )


def _turned(tables: DuelTables, table: Array) -> Array:
    """A table over positions, indexed for the same fight with the seats exchanged."""
    rows, columns, size, *rest = table.shape
    split = table.reshape(rows, columns, *map(len, tables.levels), *rest)
    turned = np.ascontiguousarray(split.swapaxes(0, 1).swapaxes(2, 3))
    return turned.reshape(columns, rows, size, *rest)


def finished_values(tables: DuelTables) -> Array:
    """A table of the first fighter's values, with only the finished fights filled in."""
    values = np.zeros(tables.shape)
    values[:, 0], values[0, :] = 1, -1
    return values


def best_reply(
    tables: DuelTables, seat: int, mix: ByRound, is_timed: bool, progress: Progress = unwatched
) -> ByRound:
    """[i, j, s]: the worth to the first fighter when `seat` keeps to `mix` and his foe knows it."""
    if not is_timed:
        return ByRound(_endless_reply(tables, seat, mix.usual, progress))
    limit, rounds = tables.rules.round_limit, [finished_values(tables)]
    for left in range(1, limit + 1):
        means = after_each_answer(tables, seat, mix.with_left(left), rounds[-1])[1:, 1:]
        rounds.append(finished_values(tables))
        rounds[-1][1:, 1:] = DISCOUNT * (means.max(axis=-1) if seat else means.min(axis=-1))
        progress(left / limit)
    return ByRound(rounds[-1], limit, limit, rounds.__getitem__)


def after_each_answer(tables: DuelTables, seat: int, mix: Array, values: Array) -> Array:
    """[i, j, s, answer]: the mean next value when `seat` plays `mix`, and his foe that answer.
    An answer that he cannot pay for gets a value that he would never choose."""
    means, moves = np.zeros((*tables.shape, 4)), tables.arrays
    rows, columns = np.arange(tables.shape[0]), np.arange(tables.shape[1])
    for a, b, k in np.argwhere(moves.odds):
        hurt, dealt = moves.wounds[a, b, k]
        then = np.ix_((rows - hurt).clip(0), (columns - dealt).clip(0), moves.following[:, a, b])
        own, answer = (b, a) if seat else (a, b)
        means[..., answer] += mix[..., own] * values[then] * moves.odds[a, b, k]
    return np.where(moves.following.max(axis=1 + seat) >= 0, means, -9 if seat else 9)


def _endless_reply(tables: DuelTables, seat: int, mix: Array, progress: Progress) -> Array:
    if seat == 0:
        other = DuelTables(tables.rules, tables.builds[::-1])
        return -_turned(other, _endless_reply(other, 1, _turned(tables, mix), progress))
    values = finished_values(tables)
    reply = LAB.bind(reply_row, tables.moves, tables.shape[1], DISCOUNT, flat(mix), flat(values))
    for i in range(1, len(values)):
        reply(i)
        progress(i / len(values))
    return values


def exploitability(solution: Solution, progress: Progress = unwatched) -> float:
    """What both sides together would gain by best replies. The true value lies in that gap."""
    tables, (first, second) = solution.tables, solution.mixes
    floor = best_reply(tables, 0, first, solution.is_timed, part(progress, 0, 0.5))
    ceiling = best_reply(tables, 1, second, solution.is_timed, part(progress, 0.5, 1))
    return abs(float(ceiling[tables.start] - floor[tables.start]))
