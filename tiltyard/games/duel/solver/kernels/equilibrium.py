"""Solving layers of the duel by Newton's method.

Solve each position's matrix game, then find the exact worth of keeping to those mixes, and
repeat. From a neighbouring layer's answer that takes two or three passes, where value iteration
takes over twenty. Newton's method can cycle, so in a layer that resists it takes turns with Hoffman
and Karp's, which is slower but only ever comes closer: the first fighter's mixes are held still
until the second has found his best reply.
"""

import numpy as np

from tiltyard.games.duel.solver.kernels.compiling import kernel
from tiltyard.games.duel.solver.kernels.layer import LINKS, after, find_exits, guess, link, settle
from tiltyard.games.duel.solver.kernels.matrix_game import GAP, best_column, by_simplex, by_support
from tiltyard.solving.arrays import Array

TOLERANCE = 2e-11  # This leaves under 1e-6 to exploit, even in a fight of endless stand-offs.
_NEWTON_PASSES = 60  # of each 100 passes
_MAX_PASSES = 2060  # This stops rounding from hanging a kernel. Exploitability shows any harm.


@kernel
def solve_row(
    legal: Array,
    choices: Array,
    following: Array,
    wounds: Array,
    discount: float,
    i: int,
    last: int,
    values: Array,
    first_mix: Array,
    second_mix: Array,
) -> None:
    """Fill in the values and mixes of the layers (i, 1) to (i, last)."""
    width, size = values.shape[1], values.shape[2]
    flat = values.reshape(values.size)
    exits = np.empty((4, 4, 2), np.int64)
    payoff, mix = np.empty((4, 4)), np.empty((2, 4))
    tableau, label = np.empty((5, 5)), np.empty(8, np.int64)
    supports = np.zeros((size, 7), np.uint8)
    counts, targets = np.empty(size, np.uint32), np.empty((size, LINKS), np.uint32)
    chances = np.empty((size, LINKS))
    error, change = np.empty(size), np.empty(size)
    for j in range(1, last + 1):
        here = (i * width + j) * size
        find_exits(wounds, i, j, width, size, exits)
        guess(flat, i, j, width, size)
        replying = False
        for passes in range(_MAX_PASSES):
            worst = 0.0
            for s in range(size):
                rows, columns = choices[s, 0], choices[s, 1]
                for r in range(rows):
                    a = legal[s, 0, r]
                    for c in range(columns):
                        b = legal[s, 1, c]
                        payoff[r, c] = after(flat, exits, a, b, following[s, a, b])
                if replying:
                    for r in range(rows):
                        mix[0, r] = first_mix[i, j, s, legal[s, 0, r]]
                    value = best_column(payoff, rows, columns, mix)
                else:
                    value = by_support(payoff, rows, columns, supports, s, mix, GAP)
                if np.isnan(value):
                    value = by_simplex(payoff, rows, columns, supports, s, mix, tableau, label)
                error[s] = discount * value - flat[here + s]
                worst = max(worst, abs(error[s]))
                counts[s] = 0
                for c in range(columns):
                    second_mix[i, j, s, legal[s, 1, c]] = mix[1, c]
                for r in range(rows):
                    a = legal[s, 0, r]
                    first_mix[i, j, s, a] = mix[0, r]
                    if mix[0, r] > 0:
                        for c in range(columns):
                            b = legal[s, 1, c]
                            if mix[1, c] > 0 and exits[a, b, 0] == here:
                                chance = mix[0, r] * mix[1, c]
                                link(s, following[s, a, b], chance, counts, targets, chances)
            if worst <= TOLERANCE and not replying:
                for s in range(size):
                    flat[here + s] += error[s]
                break
            by_newton = passes % 100 < _NEWTON_PASSES
            replying = not by_newton and (worst > TOLERANCE / 100 or not replying)
            rough = worst * min(100 * worst, 0.01) if passes < 6 else 0.0
            accuracy = max(rough, TOLERANCE / (4 if rough else 400))
            settle(counts, targets, chances, discount, error, change, accuracy)
            for s in range(size):
                flat[here + s] += change[s]
