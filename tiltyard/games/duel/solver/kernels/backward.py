"""Computes expected values over the rest of a fight, from every position, for fixed mixes."""

from tiltyard.games.duel.solver.kernels.layer import LINKS, find_exits, guess, mixes_start, settle
from tiltyard.games.duel.solver.kernels.portable import INDEX, Table, helper, zeros


def expect_row(
    following: Table,
    wounds: Table,
    first_mix: Table,
    second_mix: Table,
    terms: Table,
    width: int,
    tables: Table,
    i: int,
    last: int,
) -> bool:
    """Fill in the layers (i, 1) to (i, last) of each table. False if a fight there may never end.

    The tables lie one after another. Each obeys entry = reward + factor * (the mean next entry),
    and has three `terms`: its factor, its reward and its relative tolerance.
    """
    size, count = len(following), len(terms) // 3
    length = len(tables) // count
    exits, error, change = zeros((2, 4, 4), INDEX), zeros((size,)), zeros((size,))
    chain = (zeros((size,), INDEX), zeros((size, LINKS), INDEX), zeros((size, LINKS)))
    ends, places, shares = zeros((size,), INDEX), zeros((32 * size,), INDEX), zeros((32 * size,))
    for j in range(1, last + 1):
        here = (i * width + j) * size
        find_exits(wounds, i, j, width, size, exits)
        _list_steps(following, exits, first_mix, second_mix, here, chain, ends, places, shares)
        for t in range(count):
            table = tables[t * length : (t + 1) * length]
            factor, reward = terms[3 * t], terms[3 * t + 1]
            guess(table, i, j, width, size)
            for s in range(size):
                mean = 0.0
                for step in range(ends[s - 1] if s else 0, ends[s]):
                    mean += shares[step] * table[places[step]]
                error[s] = reward + factor * mean - table[here + s]
            tolerance = terms[3 * t + 2] * max(table[here], 1.0)
            if not settle(chain[0], chain[1], chain[2], factor, error, change, tolerance):
                return False
            for s in range(size):
                table[here + s] += change[s]
    return True


@helper
def _list_steps(
    following: Table,
    exits: Table,
    first_mix: Table,
    second_mix: Table,
    here: int,
    chain: tuple[Table, ...],
    ends: Table,
    places: Table,
    shares: Table,
) -> None:
    """Lists every step from a layer, once for all the tables: where it leads, and its chance.
    The steps from `s` end at `ends[s]`. Those that stay in the layer also make up its chain."""
    counts, targets, chances = chain
    size, steps = len(following), 0
    x, y = mixes_start(first_mix, here, size), mixes_start(second_mix, here, size)
    for s in range(size):
        count = 0
        for a in range(4):
            mine = first_mix[x + 4 * s + a]
            if mine > 0.0:
                step, heads, tails = following[s][a], exits[0][a], exits[1][a]
                for b in range(4):
                    his = second_mix[y + 4 * s + b]
                    if his > 0.0:
                        chance = mine * his
                        if heads[b] == here:
                            targets[s][count], chances[s][count] = step[b], chance
                            count += 1
                        elif heads[b] != tails[b]:
                            chance /= 2
                            places[steps], shares[steps] = tails[b] + step[b], chance
                            steps += 1
                        places[steps], shares[steps] = heads[b] + step[b], chance
                        steps += 1
        counts[s], ends[s] = count, steps
