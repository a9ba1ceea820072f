"""Computes expected values over the rest of a fight, from every position, for fixed mixes."""

from tiltyard.games.duel.solver.kernels.layer import (
    Moves,
    enter,
    guess,
    link,
    mean_next,
    mixes_start,
    new_layer,
    settle,
)
from tiltyard.games.duel.solver.kernels.portable import Table


def expect_row(
    moves: Moves, width: int, mixes: Table, terms: Table, tables: Table, i: int, last: int
) -> bool:
    """Fills in the layers (i, 1) to (i, last) of each table. False if a fight there may never end.

    The tables lie one after another. Each obeys entry = reward + factor * (the mean next entry),
    and has a row of `terms`: its factor, its reward and its relative tolerance.
    """
    layer, size, length = new_layer(moves), len(moves.following), len(tables) // len(terms)
    for j in range(1, last + 1):
        here = enter(moves, layer, i, j, width)
        link(moves, layer, mixes[0], mixes[1], here)
        x, y = mixes_start(mixes[0], here, size), mixes_start(mixes[1], here, size)
        for t in range(len(terms)):
            table, (factor, reward, tolerance) = tables[t * length : (t + 1) * length], terms[t]
            guess(table, i, j, width, size)
            for s in range(size):
                mean = mean_next(moves, layer.exits, table, mixes, s, x + 4 * s, y + 4 * s)
                layer.error[s] = reward + factor * mean - table[here + s]
            if not settle(layer, factor, tolerance * max(table[here], 1.0), table, here):
                return False
    return True
