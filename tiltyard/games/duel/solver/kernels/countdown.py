"""One step of backward induction over the rounds that are left before the round limit."""

from math import isnan
from typing import NamedTuple

from tiltyard.games.duel.solver.kernels import Table
from tiltyard.games.duel.solver.kernels.layer import Moves, enter, fill_payoff, mean_next, new_layer
from tiltyard.games.duel.solver.kernels.matrix_game import (
    GAP,
    best_row,
    by_simplex,
    by_support,
    new_game,
    worst_column,
)


class Worths(NamedTuple):
    """Flat tables for the first fighter, with a certain number of rounds left."""

    values: Table
    wins: Table
    losses: Table


def count_down_row(
    moves: Moves,
    width: int,
    discount: float,
    slack: float,
    later: Worths,
    now: Worths,
    mixes: Table,
    i: int,
    last: int,
) -> None:
    """Fills in the layers (i, 1) to (i, last) of `now` from `later`, which has one round fewer
    left. A fighter's mix in `mixes` is replaced only if it gives away more than `slack`."""
    size, (first_mix, second_mix) = len(moves.following), mixes
    layer, game = new_layer(moves), new_game(size)
    for j in range(1, last + 1):
        here = enter(moves, layer, i, j, width)
        for s in range(size):
            mine, his, at = moves.legal[s][0], moves.legal[s][1], 4 * (here + s)
            rows, columns = 4 - moves.barred[s][0], 4 - moves.barred[s][1]
            fill_payoff(moves, layer.exits, later.values, s, game.payoff)
            for n in range(4):
                game.x[n], game.y[n] = first_mix[at + mine[n]], second_mix[at + his[n]]
            floor, ceiling = worst_column(game, rows, columns)[0], best_row(game, rows, columns)
            value = floor
            if ceiling - floor > slack:
                value = by_support(game, rows, columns, game.supports[s], GAP)
                if isnan(value):
                    value = by_simplex(game, rows, columns, game.supports[s])
                for r in range(rows if value - floor > slack else 0):
                    first_mix[at + mine[r]] = game.x[r]
                for c in range(columns if ceiling - value > slack else 0):
                    second_mix[at + his[c]] = game.y[c]
            now.values[here + s] = discount * value
            now.wins[here + s] = mean_next(moves, layer.exits, later.wins, mixes, s, at, at)
            now.losses[here + s] = mean_next(moves, layer.exits, later.losses, mixes, s, at, at)
