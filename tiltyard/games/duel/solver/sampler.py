"""Two strategies, laid out for the sampling kernel."""

import hashlib
from collections.abc import Callable, Sequence

import numpy as np

from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.kernels.layer import Moves
from tiltyard.games.duel.solver.kernels.sampling import DIE_BITS, packed, play_fights
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array

_FACES = 2**DIE_BITS


def sampler(
    tables: DuelTables, mixes: Sequence[Array], seed: int, rounds: int
) -> Callable[[range], list[int]]:
    """Returns a function that plays the fights with the given numbers and tallies them.
    A fight is drawn after so many `rounds`."""
    rows, columns, size, _actions = np.broadcast_shapes(*(mix.shape for mix in mixes))
    ignores_health = rows == 1
    row, column = (0, 0) if ignores_health else (columns * size, size)
    chances, wounds = _slots(tables.arrays)
    hurt_first, hurt_second = wounds[..., 0], wounds[..., 1]
    parts = np.broadcast_arrays(
        packed(hurt_first, hurt_second, 1),
        tables.arrays.following[..., None],
        hurt_first * row + hurt_second * column,
    )
    outcomes = np.stack(parts, axis=-1).reshape(size, -1, 3).astype(np.uint64)
    if ignores_health:
        both = mixes[0][0, 0, :, :, None] * mixes[1][0, 0, :, None, :]
        thresholds, picks = _alias_tables((both[..., None] * chances).reshape(size, -1))
        outcomes = outcomes[np.arange(size)[:, None, None], picks]
    else:
        thresholds = np.empty((rows, columns, size, 2, 3), np.uint32)
        for seat, mix in enumerate(mixes):  # An action of chance 0 gets two equal thresholds.
            thresholds[..., seat, :] = np.rint(np.cumsum(mix[..., :3], axis=-1) * _FACES)
    i, j, s = tables.start
    standing = int(packed(i - 1, j - 1, rounds - 1))
    start = np.array([standing, s, i * row + j * column], np.uint64)
    key = np.uint64(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8]))
    cuts = np.rint(np.cumsum(chances[..., :3], axis=-1) * _FACES).astype(np.uint32).ravel()
    cuts = cuts if chances.shape[2] > 2 else cuts[:0]
    fight = LAB.bind(
        play_fights, ignores_health, cuts, thresholds.ravel(), outcomes.ravel(), start, key
    )

    def play(numbers: range) -> list[int]:
        tally = np.zeros(5, np.int64)
        with np.errstate(over="ignore"):  # The dice count on products that overflow quietly.
            fight(numbers.start, len(numbers), tally)
        return list(map(int, tally))

    return play


def _slots(moves: Moves) -> tuple[Array, Array]:
    """The outcomes' chances and wounds: in two slots if a coin can decide them, or else in four."""
    if np.isin(moves.odds, (0, 0.5, 1)).all():
        second = moves.ways[..., None, None] - 1
        wounds = np.take_along_axis(moves.wounds, second * np.arange(2)[:, None], axis=2)
        return np.full((4, 4, 2), 0.5), wounds
    padding = ((0, 0), (0, 0), (0, 4 - moves.odds.shape[2]))
    return np.pad(moves.odds, padding), np.pad(moves.wounds, (*padding, (0, 0)))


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
