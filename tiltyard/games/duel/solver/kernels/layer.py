"""One layer under fixed mixes: a Markov chain that runs until somebody is wounded."""

import numpy as np

from tiltyard.games.duel.solver.kernels.compiling import allocating_helper, helper
from tiltyard.solving.arrays import Array

LINKS = 8  # the pairs of actions that wound nobody: seven with a block, and two rests
_SWEEPS = 200


@helper
def find_exits(wounds: Array, i: int, j: int, width: int, size: int, exits: Array) -> None:
    """Fill `exits` with the next layer's offset in a flat table, by both actions and the coin."""
    for a in range(4):
        for b in range(4):
            for coin in range(2):
                left = max(i - wounds[a, b, coin, 0], 0) * width + max(j - wounds[a, b, coin, 1], 0)
                exits[a, b, coin] = left * size


@helper
def after(table: Array, exits: Array, a: int, b: int, following: int) -> float:
    """A flat table's mean entry after this pair of actions."""
    heads = table[np.uint64(exits[a, b, 0] + following)]
    return float(0.5 * (heads + table[np.uint64(exits[a, b, 1] + following)]))


@helper
def guess(table: Array, i: int, j: int, width: int, size: int) -> None:
    """Estimate a layer by extrapolating from three neighbours, or by copying the only one."""
    here, up, left = (i * width + j) * size, width * size, size
    for at in range(here, here + size):
        if i > 1 and j > 1:
            table[at] = table[at - up] + table[at - left] - table[at - up - left]
        else:
            table[at] = table[at - left] if j > 1 else table[at - up]


@helper
def link(
    s: int, following: int, chance: float, counts: Array, targets: Array, chances: Array
) -> None:
    """Record a step from `s` that stays in the layer."""
    targets[s, counts[s]], chances[s, counts[s]] = following, chance
    counts[s] += 1


@allocating_helper
def settle(
    counts: Array,
    targets: Array,
    chances: Array,
    factor: float,
    error: Array,
    change: Array,
    tolerance: float,
) -> bool:
    """Solve change = error + factor * chain @ change. False if the sum does not converge."""
    size = len(error)
    for s in range(size):
        change[s] = error[s]
    for _ in range(_SWEEPS):
        moved = 0.0
        for s in range(size):
            total = 0.0
            for k in range(counts[s]):
                total += chances[s, k] * change[targets[s, k]]
            total = error[s] + factor * total
            moved = max(moved, abs(total - change[s]))
            change[s] = total
        if moved <= tolerance:
            return True
    return _eliminate(counts, targets, chances, factor, error, change)


@allocating_helper
def _eliminate(
    counts: Array, targets: Array, chances: Array, factor: float, error: Array, change: Array
) -> bool:
    """Solve by Gaussian elimination, for a stand-off on which the sweeps converge too slowly."""
    size = len(error)
    matrix = np.empty((size, size))
    for s in range(size):
        change[s] = error[s]
        for t in range(size):
            matrix[s, t] = 1.0 if s == t else 0.0
        for k in range(counts[s]):
            matrix[s, targets[s, k]] -= factor * chances[s, k]
    for s in range(size):
        if matrix[s, s] < 1e-9:  # The pivots are all positive exactly when the sum converges.
            return False
        for below in range(s + 1, size):
            if matrix[below, s] != 0.0:
                ratio = matrix[below, s] / matrix[s, s]
                for t in range(s, size):
                    matrix[below, t] -= ratio * matrix[s, t]
                change[below] -= ratio * change[s]
    for s in range(size - 1, -1, -1):
        for t in range(s + 1, size):
            change[s] -= matrix[s, t] * change[t]
        change[s] /= matrix[s, s]
    return True
