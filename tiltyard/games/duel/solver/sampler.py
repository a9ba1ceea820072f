"""Two strategies, laid out for the sampling kernel."""

import hashlib
from collections.abc import Callable

import numpy as np

from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.kernels.sampling import DIE_BITS, packed, play_fights
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array

_FACES = 2**DIE_BITS


def sampler(
    tables: DuelTables, mixes: tuple[Array, Array], seed: int
) -> Callable[[range], list[int]]:
    """Returns a function that plays the fights with the given numbers and tallies them."""
    rows, columns, size, _actions = np.broadcast_shapes(*(mix.shape for mix in mixes))
    ignores_health = rows == 1
    row, column = (0, 0) if ignores_health else (columns * size, size)
    hurt_first, hurt_second = tables.wounds[..., 0], tables.wounds[..., 1]
    parts = np.broadcast_arrays(
        packed(hurt_first, hurt_second, 1),
        tables.following[..., None],
        hurt_first * row + hurt_second * column,
    )
    outcomes = np.stack(parts, axis=-1).reshape(size, 32, 3).astype(np.uint64)
    if ignores_health:
        both = mixes[0][0, 0, :, :, None] * mixes[1][0, 0, :, None, :]
        thresholds, picks = _alias_tables(np.repeat(both.reshape(size, 16) / 2, 2, axis=1))
        outcomes = outcomes[np.arange(size)[:, None, None], picks]
    else:
        thresholds = np.empty((rows, columns, size, 2, 3), np.uint32)
        for seat, mix in enumerate(mixes):  # An action of chance 0 gets two equal thresholds.
            thresholds[..., seat, :] = np.rint(np.cumsum(mix[..., :3], axis=-1) * _FACES)
    i, j, s = tables.start
    standing = int(packed(i - 1, j - 1, tables.rules.round_limit - 1))
    start = np.array([standing, s, i * row + j * column], np.uint64)
    key = np.uint64(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8]))
    fight = LAB.bind(play_fights, ignores_health, thresholds.ravel(), outcomes.ravel(), start, key)

    def play(numbers: range) -> list[int]:
        tally = np.zeros(5, np.int64)
        with np.errstate(over="ignore"):  # The dice count on products that overflow quietly.
            fight(numbers.start, len(numbers), tally)
        return list(map(int, tally))

    return play


def _alias_tables(chances: Array) -> tuple[Array, Array]:
    """Builds Walker's alias tables: each row's equal columns are split between two outcomes."""
    left = chances * chances.shape[1]
    rows = np.arange(len(left))
    thresholds, picks = np.empty(left.shape, np.uint32), np.empty((*left.shape, 2), np.int64)
    for column in range(left.shape[1]):
        least, most = np.nanargmin(left, axis=1), np.nanargmax(left, axis=1)
        share = np.clip(left[rows, least], 0, 1)
        thresholds[:, column] = np.rint(share * _FACES)
        picks[:, column, 0], picks[:, column, 1] = least, most
        left[rows, most] -= 1 - share
        left[rows, least] = np.nan
    return thresholds, picks
