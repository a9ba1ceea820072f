"""One step of backward induction over the rounds that are left before the round limit."""

from math import inf, isnan

from tiltyard.games.duel.solver.kernels.layer import find_exits, mean_after
from tiltyard.games.duel.solver.kernels.matrix_game import GAP, by_simplex, by_support
from tiltyard.games.duel.solver.kernels.portable import INDEX, Table, helper, zeros


def count_down_row(
    legal: Table,
    barred: Table,
    following: Table,
    outcomes: tuple[Table, ...],
    discount: float,
    slack: float,
    width: int,
    reach: tuple[int, int],
    usual: tuple[Table, ...],
    later: tuple[Table, ...],
    now: tuple[Table, ...],
    mixes: tuple[Table, ...],
    i: int,
) -> None:
    """Fills in row `i` of `now` and of `mixes` from `later`, which has one round fewer left.

    Both hold the first fighter's values, and his chances to win and to lose. A fighter keeps his
    `usual` mix unless it gives away more than `slack`. Layers in which each has more wound units
    left than `reach` are sure draws, and stay at zero.
    """
    size = len(following)
    exits, supports = zeros((len(outcomes[1][0][0]), 4, 4), INDEX), zeros((size, 7), INDEX)
    payoff, mix, tableau, label = zeros((4, 4)), zeros((2, 4)), zeros((5, 5)), zeros((8,), INDEX)
    (values, wins, losses), (first_mix, second_mix) = now, mixes
    start, end = 4 * i * width * size, 4 * (i + 1) * width * size
    _copy(usual[0][start:end], first_mix[start:end])
    _copy(usual[1][start:end], second_mix[start:end])
    for j in range(1, width if i <= reach[0] else min(width, reach[1] + 1)):
        find_exits(outcomes, i, j, width, size, exits)
        for s in range(size):
            mine, his, steps, at = (
                legal[s][0],
                legal[s][1],
                following[s],
                (i * width + j) * size + s,
            )
            rows, columns = 4 - barred[s][0], 4 - barred[s][1]
            x, y = first_mix[4 * at : 4 * at + 4], second_mix[4 * at : 4 * at + 4]
            _fill(payoff, outcomes, exits, later[0], steps, mine, his, rows, columns)
            floor, ceiling = _guarantees(payoff, x, y, mine, his, rows, columns)
            value = floor
            if ceiling - floor > slack:
                value = by_support(payoff, rows, columns, supports[s], mix, GAP)
                if isnan(value):
                    value = by_simplex(payoff, rows, columns, supports[s], mix, tableau, label)
                for r in range(rows if value - floor > slack else 0):
                    x[mine[r]] = mix[0][r]
                for c in range(columns if ceiling - value > slack else 0):
                    y[his[c]] = mix[1][c]
            values[at] = discount * value
            wins[at], losses[at] = _chances(outcomes, exits, later[1], later[2], steps, x, y)


@helper
def _copy(source: Table, target: Table) -> None:
    for at in range(len(source)):
        target[at] = source[at]


@helper
def _fill(
    payoff: Table,
    outcomes: tuple[Table, ...],
    exits: Table,
    values: Table,
    steps: Table,
    mine: Table,
    his: Table,
    rows: int,
    columns: int,
) -> None:
    for r in range(rows):
        a = mine[r]
        row, step, ways, layer = payoff[r], steps[a], outcomes[0][a], exits[0][a]
        for c in range(columns):
            b = his[c]
            if ways[b] == 1:  # Most pairs have one outcome, and a call is slow in plain Python.
                row[c] = values[layer[b] + step[b]]
            else:
                row[c] = mean_after(outcomes, exits, values, a, b, step[b])


@helper
def _guarantees(
    payoff: Table, x: Table, y: Table, mine: Table, his: Table, rows: int, columns: int
) -> tuple[float, float]:
    """The least that the mix `x` gets in this game, and the most that `y` gives."""
    floor, ceiling = inf, -inf
    for c in range(columns):
        total = 0.0
        for r in range(rows):
            total += x[mine[r]] * payoff[r][c]
        floor = total if total < floor else floor
    for r in range(rows):
        total = 0.0
        for c in range(columns):
            total += y[his[c]] * payoff[r][c]
        ceiling = total if total > ceiling else ceiling
    return floor, ceiling


@helper
def _chances(
    outcomes: tuple[Table, ...],
    exits: Table,
    wins: Table,
    losses: Table,
    steps: Table,
    x: Table,
    y: Table,
) -> tuple[float, float]:
    win = loss = 0.0
    for a in range(4):
        if x[a] > 0.0:
            for b in range(4):
                if y[b] > 0.0:
                    for k in range(outcomes[0][a][b]):
                        chance, to = (
                            x[a] * y[b] * outcomes[1][a][b][k],
                            exits[k][a][b] + steps[a][b],
                        )
                        win += chance * wins[to]
                        loss += chance * losses[to]
    return win, loss
