"""Solving layers of the duel by Newton's method.

Solve each position's matrix game, then find the exact worth of keeping to those mixes, and
repeat. From a neighbouring layer's answer that takes two or three passes, where value iteration
takes over twenty. Newton's method can cycle, so in a layer that resists it takes turns with Hoffman
and Karp's, which is slower but only ever comes closer: the first fighter's mixes are held still
until the second has found his best reply.
"""

from math import isnan

from tiltyard.games.duel.solver.kernels import Table
from tiltyard.games.duel.solver.kernels.layer import (
    Layer,
    Moves,
    enter,
    fill_payoff,
    guess,
    link,
    new_layer,
    settle,
)
from tiltyard.games.duel.solver.kernels.matrix_game import (
    GAP,
    MatrixGame,
    by_simplex,
    by_support,
    new_game,
    worst_column,
)

TOLERANCE = 2e-11  # This leaves under 1e-6 to exploit, even in a fight of endless stand-offs.
_NEWTON_PASSES = 60  # Each cycle of passes begins with so many by Newton's method.
_SHORT_CYCLE, _LONG_CYCLE = 100, 50_000
_PATIENCE = 2060  # After so many passes the cycles are long, as Newton's may undo all progress.
_MAX_PASSES = 100_060  # This stops rounding from hanging a kernel. Exploitability shows any harm.


def solve_row(moves: Moves, width: int, discount: float, tables: Table, i: int, last: int) -> None:
    """Fills in the layers (i, 1) to (i, last) of three `tables`: the values and both mixes."""
    size, (values, first_mix, second_mix) = len(moves.following), tables
    layer, game = new_layer(moves), new_game(size)
    for j in range(1, last + 1):
        here = enter(moves, layer, i, j, width)
        guess(values, i, j, width, size)
        replying = False
        for passes in range(_MAX_PASSES):
            held = bool(replying)  # Given a constant, Numba would compile the helper twice.
            worst = _solve_games(moves, layer, game, tables, discount, here, held)
            if worst <= TOLERANCE and not replying:
                for s in range(size):
                    values[here + s] += layer.error[s]
                break
            cycle = _SHORT_CYCLE if passes < _PATIENCE else _LONG_CYCLE
            by_newton = passes % cycle < _NEWTON_PASSES
            replying = not by_newton and (worst > TOLERANCE / 100 or not replying)
            rough = worst * min(100 * worst, 0.01) if passes < 6 else 0.0
            link(moves, layer, first_mix, second_mix, here)
            settle(layer, discount, max(rough, TOLERANCE / (4 if rough else 400)), values, here)


def _solve_games(
    moves: Moves,
    layer: Layer,
    game: MatrixGame,
    tables: Table,
    discount: float,
    here: int,
    replying: bool,
) -> float:
    """Solves each matrix game of a layer, and notes the mixes and each value's error. Returns the
    largest error. While `replying`, the first fighter's mixes are held still."""
    (values, first_mix, second_mix), x, y, worst = tables, game.x, game.y, 0.0
    legal, barred, exits, payoff = moves.legal, moves.barred, layer.exits, game.payoff
    for s, support in enumerate(game.supports):
        mine, his, at = legal[s][0], legal[s][1], 4 * (here + s)
        rows, columns = 4 - barred[s][0], 4 - barred[s][1]
        fill_payoff(moves, exits, values, s, payoff)
        if replying:
            for r in range(rows):
                x[r] = first_mix[at + mine[r]]
            value, reply = worst_column(game, rows, columns)
            for c in range(columns):
                y[c] = 1.0 if c == reply else 0.0
        else:
            value = by_support(game, rows, columns, support, GAP)
        if isnan(value):
            value = by_simplex(game, rows, columns, support)
        layer.error[s] = error = discount * value - values[here + s]
        worst = abs(error) if abs(error) > worst else worst
        for r in range(rows):
            first_mix[at + mine[r]] = x[r]
        for c in range(columns):
            second_mix[at + his[c]] = y[c]
    return worst
