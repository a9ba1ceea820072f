"""Computes expected values over the rest of a fight, from every position, for fixed mixes."""

from tiltyard.games.duel.solver.kernels.layer import LINKS, find_exits, guess, mixes_start, settle
from tiltyard.games.duel.solver.kernels.portable import INDEX, Table, helper, zeros


def expect_row(
    following: Table,
    outcomes: tuple[Table, ...],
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
    exits, error, change = (
        zeros((len(outcomes[1][0][0]), 4, 4), INDEX),
        zeros((size,)),
        zeros((size,)),
    )
    chain = (zeros((size,), INDEX), zeros((size, LINKS), INDEX), zeros((size, LINKS)))
    most = LINKS * len(exits) * size
    listing = ends, places, shares = zeros((size,), INDEX), zeros((most,), INDEX), zeros((most,))
    for j in range(1, last + 1):
        here = (i * width + j) * size
        find_exits(outcomes, i, j, width, size, exits)
        _list_steps(following, outcomes, exits, first_mix, second_mix, here, chain, listing)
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
    outcomes: tuple[Table, ...],
    exits: Table,
    first_mix: Table,
    second_mix: Table,
    here: int,
    chain: tuple[Table, ...],
    listing: tuple[Table, ...],
) -> None:
    """Lists every step from a layer, once for all the tables: where it leads, and its chance.
    The steps from `s` end at `ends[s]`. Those that stay in the layer also make up its chain."""
    counts, targets, chances = chain
    ends, places, shares = listing
    ways, odds, _wounds, harmless = outcomes
    size, steps = len(following), 0
    x, y = mixes_start(first_mix, here, size), mixes_start(second_mix, here, size)
    for s in range(size):
        count = 0
        for a in range(4):
            mine = first_mix[x + 4 * s + a]
            if mine > 0.0:
                step = following[s][a]
                for b in range(4):
                    his = second_mix[y + 4 * s + b]
                    if his > 0.0:
                        chance = mine * his
                        if harmless[a][b] > 0.0:
                            targets[s][count], chances[s][count] = step[b], chance * harmless[a][b]
                            count += 1
                        for k in range(ways[a][b]):
                            places[steps] = exits[k][a][b] + step[b]
                            shares[steps] = chance * odds[a][b][k]
                            steps += 1
        counts[s], ends[s] = count, steps
