"""The best reply to a fixed strategy, by policy iteration. It solves no matrix game and reads
none of the solver's values, so it is a check on them."""

from math import inf

from tiltyard.games.duel.solver.kernels.layer import (
    LINKS,
    find_exits,
    guess,
    mean_after,
    mixes_start,
    settle,
)
from tiltyard.games.duel.solver.kernels.portable import INDEX, Table, helper, zeros

_TOLERANCE = 1e-12
_MAX_PASSES = 1000  # A few passes are enough. The bound only keeps a kernel from hanging.


def reply_row(
    legal: Table,
    barred: Table,
    following: Table,
    outcomes: tuple[Table, ...],
    discount: float,
    width: int,
    foe_mix: Table,
    values: Table,
    i: int,
) -> None:
    """Fill in row `i` with the most that the first fighter can get against `foe_mix`."""
    size = len(following)
    exits, error, change = (
        zeros((len(outcomes[1][0][0]), 4, 4), INDEX),
        zeros((size,)),
        zeros((size,)),
    )
    counts, targets, chances = (
        zeros((size,), INDEX),
        zeros((size, LINKS), INDEX),
        zeros((size, LINKS)),
    )
    moves, chain = (legal, barred, following, exits), (counts, targets, chances)
    for j in range(1, width):
        here = (i * width + j) * size
        find_exits(outcomes, i, j, width, size, exits)
        guess(values, i, j, width, size)
        for _ in range(_MAX_PASSES):
            worst = _choose(moves, outcomes, chain, foe_mix, values, discount, here, error)
            if worst <= _TOLERANCE:
                break
            settle(counts, targets, chances, discount, error, change, _TOLERANCE / 4)
            for s in range(size):
                values[here + s] += change[s]


@helper
def _choose(
    moves: tuple[Table, ...],
    outcomes: tuple[Table, ...],
    chain: tuple[Table, ...],
    foe_mix: Table,
    values: Table,
    discount: float,
    here: int,
    error: Table,
) -> float:
    """Picks the best action at each position of a layer. Notes the chain that they make, and each
    value's error; returns the largest error."""
    legal, barred, following, exits = moves
    counts, targets, chances = chain
    start, worst = mixes_start(foe_mix, here, len(following)), 0.0
    for s in range(len(following)):
        best, choice, at = -inf, 0, start + 4 * s
        for r in range(4 - barred[s][0]):
            a = legal[s][0][r]
            worth, step = 0.0, following[s][a]
            for b in range(4):
                if foe_mix[at + b] > 0.0:
                    worth += foe_mix[at + b] * mean_after(outcomes, exits, values, a, b, step[b])
            if worth > best:
                best, choice = worth, a
        error[s] = discount * best - values[here + s]
        worst, count = max(worst, abs(error[s])), 0
        for b in range(4):
            stays = foe_mix[at + b] * outcomes[3][choice][b]
            if stays > 0.0:
                targets[s][count], chances[s][count] = following[s][choice][b], stays
                count += 1
        counts[s] = count
    return worst
