"""Solving layers of the duel by Newton's method.

Solve each position's matrix game, then find the exact worth of keeping to those mixes, and
repeat. From a neighbouring layer's answer that takes two or three passes, where value iteration
takes over twenty. Newton's method can cycle, so in a layer that resists it takes turns with Hoffman
and Karp's, which is slower but only ever comes closer: the first fighter's mixes are held still
until the second has found his best reply.
"""

from math import isnan

from tiltyard.games.duel.solver.kernels.layer import LINKS, find_exits, guess, mean_after, settle
from tiltyard.games.duel.solver.kernels.matrix_game import GAP, best_column, by_simplex, by_support
from tiltyard.games.duel.solver.kernels.portable import INDEX, Table, helper, zeros

TOLERANCE = 2e-11  # This leaves under 1e-6 to exploit, even in a fight of endless stand-offs.
_NEWTON_PASSES = 60  # of each 100 passes
_MAX_PASSES = 2060  # This stops rounding from hanging a kernel. Exploitability shows any harm.


def solve_row(
    legal: Table,
    barred: Table,
    following: Table,
    outcomes: tuple[Table, ...],
    discount: float,
    width: int,
    values: Table,
    first_mix: Table,
    second_mix: Table,
    i: int,
    last: int,
) -> None:
    """Fill in the values and mixes of the layers (i, 1) to (i, last)."""
    size = len(following)
    exits, supports = zeros((len(outcomes[1][0][0]), 4, 4), INDEX), zeros((size, 7), INDEX)
    counts, targets, chances = (
        zeros((size,), INDEX),
        zeros((size, LINKS), INDEX),
        zeros((size, LINKS)),
    )
    error, change = zeros((size,)), zeros((size,))
    moves, tables = (legal, barred, following, exits), (values, first_mix, second_mix)
    chain = (counts, targets, chances)
    scratch = (supports, zeros((4, 4)), zeros((2, 4)), zeros((5, 5)), zeros((8,), INDEX))
    for j in range(1, last + 1):
        here = (i * width + j) * size
        find_exits(outcomes, i, j, width, size, exits)
        guess(values, i, j, width, size)
        replying = False
        for passes in range(_MAX_PASSES):
            held = bool(replying)  # Given a constant, Numba would compile the helper twice.
            worst = _solve_games(
                moves, outcomes, tables, chain, scratch, discount, here, held, error
            )
            if worst <= TOLERANCE and not replying:
                for s in range(size):
                    values[here + s] += error[s]
                break
            by_newton = passes % 100 < _NEWTON_PASSES
            replying = not by_newton and (worst > TOLERANCE / 100 or not replying)
            rough = worst * min(100 * worst, 0.01) if passes < 6 else 0.0
            accuracy = max(rough, TOLERANCE / (4 if rough else 400))
            settle(counts, targets, chances, discount, error, change, accuracy)
            for s in range(size):
                values[here + s] += change[s]


@helper
def _solve_games(
    moves: tuple[Table, ...],
    outcomes: tuple[Table, ...],
    tables: tuple[Table, ...],
    chain: tuple[Table, ...],
    scratch: tuple[Table, ...],
    discount: float,
    here: int,
    replying: bool,
    error: Table,
) -> float:
    """Solves each matrix game of a layer. Notes the mixes, the chain that they make, and each
    value's error; returns the largest error. While `replying`, the first mixes are held still."""
    legal, barred, following, exits = moves
    values, first_mix, second_mix = tables
    counts, targets, chances = chain
    supports, payoff, mix, tableau, label = scratch
    x, y, all_ways, first_exits, harmless = mix[0], mix[1], outcomes[0], exits[0], outcomes[3]
    worst = 0.0
    for s in range(len(following)):
        mine, his, steps, at = legal[s][0], legal[s][1], following[s], 4 * (here + s)
        rows, columns = 4 - barred[s][0], 4 - barred[s][1]
        answers = range(columns)
        for r in range(rows):
            a = mine[r]
            row, step, ways, layer = payoff[r], steps[a], all_ways[a], first_exits[a]
            for c in answers:
                b = his[c]
                if ways[b] == 1:  # Most pairs have one outcome, and a call is slow in plain Python.
                    row[c] = values[layer[b] + step[b]]
                else:
                    row[c] = mean_after(outcomes, exits, values, a, b, step[b])
        if replying:
            for r in range(rows):
                x[r] = first_mix[at + mine[r]]
            value = best_column(payoff, rows, columns, mix)
        else:
            value = by_support(payoff, rows, columns, supports[s], mix, GAP)
        if isnan(value):
            value = by_simplex(payoff, rows, columns, supports[s], mix, tableau, label)
        error[s] = discount * value - values[here + s]
        worst = abs(error[s]) if abs(error[s]) > worst else worst
        for c in answers:
            second_mix[at + his[c]] = y[c]
        count = 0
        for r in range(rows):
            a = mine[r]
            first_mix[at + a] = x[r]
            if x[r] > 0.0:
                for c in answers:
                    if y[c] > 0.0 and harmless[a][his[c]] > 0.0:
                        targets[s][count] = steps[a][his[c]]
                        chances[s][count] = x[r] * y[c] * harmless[a][his[c]]
                        count += 1
        counts[s] = count
    return worst
