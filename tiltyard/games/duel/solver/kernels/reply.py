"""The best reply to a fixed strategy, by policy iteration. It solves no matrix game and reads
none of the solver's values, so it is a check on them."""

import numpy as np

from tiltyard.games.duel.solver.kernels.compiling import kernel
from tiltyard.games.duel.solver.kernels.layer import LINKS, after, find_exits, guess, link, settle
from tiltyard.solving.arrays import Array

_TOLERANCE = 1e-12
_MAX_PASSES = 1000  # A few passes are enough. The bound only keeps a kernel from hanging.


@kernel
def reply_row(
    following: Array, wounds: Array, discount: float, i: int, foe_mix: Array, values: Array
) -> None:
    """Fill in row `i` with the most that the first fighter can get against `foe_mix`."""
    width, size = values.shape[1], values.shape[2]
    flat = values.reshape(values.size)
    exits = np.empty((4, 4, 2), np.int64)
    counts, targets = np.empty(size, np.uint32), np.empty((size, LINKS), np.uint32)
    chances, error, change = np.empty((size, LINKS)), np.empty(size), np.empty(size)
    for j in range(1, width):
        here = (i * width + j) * size
        mix = foe_mix[min(i, foe_mix.shape[0] - 1), min(j, foe_mix.shape[1] - 1)]
        find_exits(wounds, i, j, width, size, exits)
        guess(flat, i, j, width, size)
        for _ in range(_MAX_PASSES):
            worst = 0.0
            for s in range(size):
                best, choice = -np.inf, 0
                for a in range(4):
                    if following[s, a, 3] >= 0:  # Rest is always legal, so this tests `a` alone.
                        worth = 0.0
                        for b in range(4):
                            if mix[s, b] > 0:
                                worth += mix[s, b] * after(flat, exits, a, b, following[s, a, b])
                        if worth > best:
                            best, choice = worth, a
                error[s] = discount * best - flat[here + s]
                worst = max(worst, abs(error[s]))
                counts[s] = 0
                for b in range(4):
                    if mix[s, b] > 0 and exits[choice, b, 0] == here:
                        link(s, following[s, choice, b], mix[s, b], counts, targets, chances)
            if worst <= _TOLERANCE:
                break
            settle(counts, targets, chances, discount, error, change, _TOLERANCE / 4)
            for s in range(size):
                flat[here + s] += change[s]
