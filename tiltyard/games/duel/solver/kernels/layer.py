"""One layer under fixed mixes: a Markov chain that runs until somebody is wounded.

From `s`, the chain goes to `targets[s][k]` with `chances[s][k]`, for each k below `counts[s]`.
"""

from tiltyard.games.duel.solver.kernels.portable import Table, allocating_helper, helper, zeros

LINKS = 4 * 4  # Any pair of actions may wound nobody, and each leads to one pair of staminas.
_SWEEPS = 200


@helper
def find_exits(
    outcomes: tuple[Table, ...], i: int, j: int, width: int, size: int, exits: Table
) -> None:
    """Fills `exits[k][a][b]` with the offset, in a flat table, of the layer after outcome k."""
    ways, _odds, wounds, _harmless = outcomes
    for a in range(4):
        for b in range(4):
            for k in range(ways[a][b]):
                wound = wounds[a][b][k]
                row = i - wound[0] if i > wound[0] else 0
                column = j - wound[1] if j > wound[1] else 0
                exits[k][a][b] = (row * width + column) * size


@helper
def mean_after(
    outcomes: tuple[Table, ...], exits: Table, values: Table, a: int, b: int, s: int
) -> float:
    """The mean value after a pair of actions that leads to the staminas `s`."""
    total, odds = 0.0, outcomes[1][a][b]
    for k in range(outcomes[0][a][b]):
        total += odds[k] * values[exits[k][a][b] + s]
    return total


@helper
def mixes_start(mixes: Table, here: int, size: int) -> int:
    """Where a layer begins in a flat table of mixes. One that ignores health has a single layer."""
    return 4 * here if len(mixes) > 4 * size else 0


@helper
def guess(table: Table, i: int, j: int, width: int, size: int) -> None:
    """Estimate a layer by extrapolating from three neighbours, or by copying the only one."""
    here, up, left = (i * width + j) * size, width * size, size
    for at in range(here, here + size):
        if i > 1 and j > 1:
            table[at] = table[at - up] + table[at - left] - table[at - up - left]
        else:
            table[at] = table[at - left] if j > 1 else table[at - up]


@allocating_helper
def settle(
    counts: Table,
    targets: Table,
    chances: Table,
    factor: float,
    error: Table,
    change: Table,
    tolerance: float,
) -> bool:
    """Solve change = error + factor * chain @ change. False if the sum does not converge."""
    return _sweep(counts, targets, chances, factor, error, change, tolerance) or _eliminate(
        counts, targets, chances, factor, error, change
    )


@helper
def _sweep(
    counts: Table,
    targets: Table,
    chances: Table,
    factor: float,
    error: Table,
    change: Table,
    tolerance: float,
) -> bool:
    """Solve by Gauss and Seidel's sweeps. False if they converge too slowly."""
    size = len(error)
    for s in range(size):
        change[s] = error[s]
    for _ in range(_SWEEPS):
        has_moved = False
        for s in range(size):
            if counts[s]:
                total, chance, target = 0.0, chances[s], targets[s]
                for k in range(counts[s]):
                    total += chance[k] * change[target[k]]
                total = error[s] + factor * total
                has_moved |= abs(total - change[s]) > tolerance
                change[s] = total
        if not has_moved:
            return True
    return False


@allocating_helper
def _eliminate(
    counts: Table, targets: Table, chances: Table, factor: float, error: Table, change: Table
) -> bool:
    """Solve by Gaussian elimination, for a stand-off on which the sweeps converge too slowly."""
    size = len(error)
    matrix = zeros((size, size))
    for s in range(size):
        change[s], row = error[s], matrix[s]
        row[s] = 1.0
        for k in range(counts[s]):
            row[targets[s][k]] -= factor * chances[s][k]
    return _solve_in_place(matrix, change)


@helper
def _solve_in_place(matrix: Table, change: Table) -> bool:
    size = len(change)
    for s in range(size):
        row = matrix[s]
        if row[s] < 1e-9:  # The pivots are all positive exactly when the sum converges.
            return False
        for below in range(s + 1, size):
            lower = matrix[below]
            if lower[s] != 0.0:
                ratio = lower[s] / row[s]
                for t in range(s, size):
                    lower[t] -= ratio * row[t]
                change[below] -= ratio * change[s]
    for s in range(size - 1, -1, -1):
        for t in range(s + 1, size):
            change[s] -= matrix[s][t] * change[t]
        change[s] /= matrix[s][s]
    return True
