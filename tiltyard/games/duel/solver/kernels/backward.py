"""Computes expected values over the rest of a fight, from every position, for fixed mixes."""

import numpy as np

from tiltyard.games.duel.solver.kernels.compiling import kernel
from tiltyard.games.duel.solver.kernels.layer import LINKS, find_exits, guess, link, settle
from tiltyard.solving.arrays import Array


@kernel
def expect_row(
    following: Array,
    wounds: Array,
    first_mix: Array,
    second_mix: Array,
    terms: Array,
    i: int,
    last: int,
    tables: Array,
) -> bool:
    """Fill in the layers (i, 1) to (i, last) of each table. False if a fight there may never end.

    Table t obeys entry = reward + factor * (the mean next entry), where `terms[t]` ends with its
    factor, its reward and its relative tolerance.
    """
    width, size = tables.shape[2], tables.shape[3]
    flat = tables.reshape(len(tables), tables.size // len(tables))
    exits = np.empty((4, 4, 2), np.int64)
    counts, targets = np.empty(size, np.uint32), np.empty((size, LINKS), np.uint32)
    chances, error, change = np.empty((size, LINKS)), np.empty(size), np.empty(size)
    ends, places, shares = (
        np.empty(size, np.uint64),
        np.empty(32 * size, np.uint64),
        np.empty(32 * size),
    )
    for j in range(1, last + 1):
        here = (i * width + j) * size
        x = first_mix[min(i, first_mix.shape[0] - 1), min(j, first_mix.shape[1] - 1)]
        y = second_mix[min(i, second_mix.shape[0] - 1), min(j, second_mix.shape[1] - 1)]
        find_exits(wounds, i, j, width, size, exits)
        steps = 0  # Every step from the layer is listed once, for all the tables.
        for s in range(size):
            counts[s] = 0
            for a in range(4):
                if x[s, a] > 0:
                    for b in range(4):
                        if y[s, b] > 0:
                            chance, to = x[s, a] * y[s, b], following[s, a, b]
                            if exits[a, b, 0] == here:
                                link(s, to, chance, counts, targets, chances)
                            elif exits[a, b, 0] != exits[a, b, 1]:
                                chance /= 2
                                places[steps], shares[steps] = exits[a, b, 1] + to, chance
                                steps += 1
                            places[steps], shares[steps] = exits[a, b, 0] + to, chance
                            steps += 1
            ends[s] = steps
        for t in range(len(tables)):
            table, factor, reward = flat[t], terms[t, 2], terms[t, 3]
            guess(table, i, j, width, size)
            start = np.uint64(0)
            for s in range(size):
                mean = 0.0
                for step in range(start, ends[s]):
                    mean += shares[step] * table[places[step]]
                error[s], start = reward + factor * mean - table[here + s], ends[s]
            tolerance = terms[t, 4] * max(table[here], 1.0)
            if not settle(counts, targets, chances, factor, error, change, tolerance):
                return False
            for s in range(size):
                table[here + s] += change[s]
    return True
