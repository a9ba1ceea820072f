"""The best reply to a fixed strategy, by policy iteration. It solves no matrix game and reads
none of the solver's values, so it is a check on them."""

from math import inf

from tiltyard.games.duel.solver.kernels import Table, zeros
from tiltyard.games.duel.solver.kernels.layer import (
    Moves,
    enter,
    guess,
    link,
    mean_after,
    mixes_start,
    new_layer,
    settle,
)

_TOLERANCE = 1e-12
_MAX_PASSES = 1000  # A few passes are enough. The bound only keeps a kernel from hanging.


def reply_row(
    moves: Moves, width: int, discount: float, foe_mix: Table, values: Table, i: int
) -> None:
    """Fills in row `i` with the most that the first fighter can get against `foe_mix`."""
    layer, size = new_layer(moves), len(moves.following)
    reply = zeros((4 * size,))  # It holds the first fighter's choices in one layer, as mixes.
    for j in range(1, width):
        here = enter(moves, layer, i, j, width)
        guess(values, i, j, width, size)
        start = mixes_start(foe_mix, here, size)
        for _ in range(_MAX_PASSES):
            worst = 0.0
            for s in range(size):
                best, choice = -inf, 0
                for a in moves.legal[s][0][: 4 - moves.barred[s][0]]:
                    worth, reply[4 * s + a], step = 0.0, 0.0, moves.following[s][a]
                    for b in range(4):
                        share = foe_mix[start + 4 * s + b]
                        if share > 0.0:
                            worth += share * mean_after(moves, layer.exits, values, a, b, step[b])
                    if worth > best:
                        best, choice = worth, a
                reply[4 * s + choice], layer.error[s] = 1.0, discount * best - values[here + s]
                worst = max(worst, abs(layer.error[s]))
            if worst <= _TOLERANCE:
                break
            link(moves, layer, reply, foe_mix, here)
            settle(layer, discount, _TOLERANCE / 4, values, here)
