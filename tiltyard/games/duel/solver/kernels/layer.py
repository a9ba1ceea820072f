"""Solving layers in which both fighters keep to fixed mixes. The other kernels build on this."""

from typing import NamedTuple

from tiltyard.games.duel.solver.kernels import INDEX, Table, zeros

LINKS = 4 * 4  # Any pair of actions may wound nobody, and each leads to one pair of staminas.
_ACTIONS = (0, 1, 2, 3)  # In plain Python, a loop over this is quicker than over a range.
_SWEEPS = 200


class Moves(NamedTuple):
    """What a round can do, by the staminas `s`, the two actions `a` and `b`, and the outcome `k`.
    A pair of actions that has fewer outcomes than others is padded with zeros."""

    legal: Table  # At [s][seat] are the actions, with those that the seat can pay for first.
    barred: Table  # At [s][seat] is the number of actions that the seat cannot pay for.
    following: Table  # At [s][a][b] are the next staminas, or -1 if either cannot pay.
    ways: Table  # At [a][b] is the number of outcomes.
    odds: Table  # At [a][b][k] is an outcome's chance.
    wounds: Table  # At [a][b][k][seat] are the wound units that the seat takes.
    harmless: Table  # At [a][b] is the chance that nobody is wounded.


class Layer(NamedTuple):
    """Work space for one layer. Under fixed mixes, it is a Markov chain that runs until somebody
    is wounded: `s` leads to `targets[s][n]` with `chances[s][n]`, for each n below `counts[s]`."""

    exits: Table  # At [k][a][b] is where, in a flat table, the layer after that outcome begins.
    counts: Table
    targets: Table
    chances: Table
    error: Table  # At [s] is how far a position's entry is from the mean of those that follow it.
    change: Table  # At [s] is what must be added to the entry to remove all the errors.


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


def new_layer(moves: Moves) -> Layer:
    size = len(moves.following)
    exits = zeros((len(moves.odds[0][0]), 4, 4), INDEX)
    chain = zeros((size,), INDEX), zeros((size, LINKS), INDEX), zeros((size, LINKS))
    return Layer(exits, *chain, zeros((size,)), zeros((size,)))


def enter(moves: Moves, layer: Layer, i: int, j: int, width: int) -> int:
    """Finds the exits of the layer (i, j). Returns where the layer begins in a flat table."""
    size = len(moves.following)
    for a in _ACTIONS:
        for b in _ACTIONS:
            for k in range(moves.ways[a][b]):
                wound = moves.wounds[a][b][k]
                row = i - wound[0] if i > wound[0] else 0
                column = j - wound[1] if j > wound[1] else 0
                layer.exits[k][a][b] = (row * width + column) * size
    return (i * width + j) * size


def mean_after(moves: Moves, exits: Table, values: Table, a: int, b: int, s: int) -> float:
    """The mean value after a pair of actions that leads to the staminas `s`."""
    total, odds = 0.0, moves.odds[a][b]
    for k in range(moves.ways[a][b]):
        total += odds[k] * values[exits[k][a][b] + s]
    return total


def mean_next(
    moves: Moves, exits: Table, values: Table, mixes: Table, s: int, x: int, y: int
) -> float:
    """The mean value after a round. The two fighters' mixes begin at `x` and `y` in `mixes`."""
    mean, (first_mix, second_mix) = 0.0, mixes
    for a in _ACTIONS:
        mine = first_mix[x + a]
        if mine > 0.0:
            step, ways, odds = moves.following[s][a], moves.ways[a], moves.odds[a]
            for b in _ACTIONS:
                his = second_mix[y + b]
                if his > 0.0:
                    for k in range(ways[b]):
                        mean += mine * his * odds[b][k] * values[exits[k][a][b] + step[b]]
    return mean


def fill_payoff(moves: Moves, exits: Table, values: Table, s: int, payoff: Table) -> None:
    """Writes out a position's matrix game, with a row or a column for each legal action."""
    legal, barred, following, all_ways, _odds, _wounds, _harmless = moves
    mine, his, answers = legal[s][0], legal[s][1], range(4 - barred[s][1])
    for r in range(4 - barred[s][0]):
        a = mine[r]
        row, step, ways, first_exits = payoff[r], following[s][a], all_ways[a], exits[0][a]
        for c in answers:
            b = his[c]
            if ways[b] == 1:  # Most pairs have one outcome, and a call is slow in plain Python.
                row[c] = values[first_exits[b] + step[b]]
            else:
                row[c] = mean_after(moves, exits, values, a, b, step[b])


def mixes_start(mixes: Table, here: int, size: int) -> int:
    """Where a layer begins in a flat table of mixes. One that ignores health has a single layer."""
    return 4 * here if len(mixes) > 4 * size else 0


def link(moves: Moves, layer: Layer, first_mix: Table, second_mix: Table, here: int) -> None:
    """Fills in the chain that the two mixes make in the layer that begins `here`."""
    (_exits, counts, targets, chances, _error, _change), harmless = layer, moves.harmless
    x, y = mixes_start(first_mix, here, len(counts)), mixes_start(second_mix, here, len(counts))
    for s, steps in enumerate(moves.following):
        count = 0
        for a in _ACTIONS:
            mine = first_mix[x + a]
            if mine > 0.0:
                for b in _ACTIONS:
                    if harmless[a][b] > 0.0 and second_mix[y + b] > 0.0:
                        targets[s][count] = steps[a][b]
                        chances[s][count] = mine * second_mix[y + b] * harmless[a][b]
                        count += 1
        counts[s], x, y = count, x + 4, y + 4


def guess(table: Table, i: int, j: int, width: int, size: int) -> None:
    """Estimates a layer by extrapolating from three neighbours, or by copying the only one."""
    here, up, left = (i * width + j) * size, width * size, size
    for at in range(here, here + size):
        if i > 1 and j > 1:
            table[at] = table[at - up] + table[at - left] - table[at - up - left]
        else:
            table[at] = table[at - left] if j > 1 else table[at - up]


def settle(layer: Layer, factor: float, tolerance: float, table: Table, here: int) -> bool:
    """Solves change = error + factor * chain @ change, and adds the change to the table's layer.
    Returns False if there is no finite solution, as in a fight that may never end."""
    size, change = len(layer.change), layer.change
    if not (_sweep(layer, factor, tolerance) or _eliminate(layer, factor, zeros((size, size)))):
        return False
    for s in range(size):
        table[here + s] += change[s]
    return True


def _sweep(layer: Layer, factor: float, tolerance: float) -> bool:
    """Solves by Gauss and Seidel's sweeps. Returns False if they converge too slowly."""
    _exits, counts, targets, chances, error, change = layer
    for s in range(len(error)):
        change[s] = error[s]
    for _ in range(_SWEEPS):
        has_moved = False
        for s in range(len(error)):
            if counts[s]:
                total, chance, target = 0.0, chances[s], targets[s]
                for k in range(counts[s]):
                    total += chance[k] * change[target[k]]
                total = error[s] + factor * total
                has_moved = has_moved or abs(total - change[s]) > tolerance
                change[s] = total
        if not has_moved:
            return True
    return False


def _eliminate(layer: Layer, factor: float, matrix: Table) -> bool:
    """Solves by Gaussian elimination, for a stand-off on which the sweeps converge too slowly."""
    size, change = len(matrix), layer.change
    for s in range(size):
        change[s], matrix[s][s] = layer.error[s], 1.0
        for k in range(layer.counts[s]):
            matrix[s][layer.targets[s][k]] -= factor * layer.chances[s][k]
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
