"""Zero-sum matrix games of at most 4 x 4. The row player maximises."""

from math import inf, isnan, nan
from typing import NamedTuple

from tiltyard.games.duel.solver.kernels import INDEX, Table, zeros

GAP = 1e-13  # Mixes whose guaranteed payoffs differ by at most this are an equilibrium.
_PIVOT = 1e-9


class MatrixGame(NamedTuple):
    """Work space. Solving a game returns its value, and leaves the two mixes in `x` and `y`."""

    payoff: Table
    x: Table
    y: Table
    # At [s] is how many actions the last solution used, then its rows, and then its columns.
    supports: Table
    tableau: Table
    # These are the variables of the tableau's four columns, and then of its four rows.
    label: Table


def new_game(size: int) -> MatrixGame:
    simplex = zeros((5, 5)), zeros((8,), INDEX)
    return MatrixGame(zeros((4, 4)), zeros((4,)), zeros((4,)), zeros((size, 7), INDEX), *simplex)


def by_support(game: MatrixGame, rows: int, columns: int, support: Table, gap: float) -> float:
    """Tries the actions that a similar game used. Returns NaN if they give no equilibrium."""
    payoff, x, y = game.payoff, game.x, game.y
    size, r0, r1, r2, c0, c1, c2 = support
    top, middle, bottom = payoff[r0], payoff[r1], payoff[r2]
    x0, x1, x2, y0, y1, y2 = 1.0, 0.0, 0.0, 1.0, 0.0, 0.0
    if size == 2:
        a, b, c, d = top[c0], top[c1], middle[c0], middle[c1]
        if a - b == c - d:
            return nan
        scale = 1.0 / ((a - b) - (c - d))
        x0, y0 = (d - c) * scale, (d - b) * scale
        x1, y1 = 1.0 - x0, 1.0 - y0
    elif size == 3:
        corner = top[c0]
        u1, u2 = top[c1] - corner, top[c2] - corner
        v1, v2 = middle[c0] - corner, bottom[c0] - corner
        a, b = middle[c1] - corner - u1 - v1, middle[c2] - corner - u2 - v1
        c, d = bottom[c1] - corner - u1 - v2, bottom[c2] - corner - u2 - v2
        if a * d == b * c:
            return nan
        scale = 1.0 / (a * d - b * c)
        x1, x2 = (c * u2 - d * u1) * scale, (b * u1 - a * u2) * scale
        y1, y2 = (b * v2 - d * v1) * scale, (c * v1 - a * v2) * scale
        x0, y0 = 1.0 - x1 - x2, 1.0 - y1 - y2
    elif size != 1:
        return nan
    if not (x0 >= 0.0 and x1 >= 0.0 and x2 >= 0.0 and y0 >= 0.0 and y1 >= 0.0 and y2 >= 0.0):
        return nan
    floor, ceiling = inf, -inf
    for k in range(columns):  # In plain Python, a comparison is much quicker than min().
        worth = x0 * top[k] + x1 * middle[k] + x2 * bottom[k]
        floor = worth if worth < floor else floor
    for k in range(rows):
        row = payoff[k]
        worth = y0 * row[c0] + y1 * row[c1] + y2 * row[c2]
        ceiling = worth if worth > ceiling else ceiling
    if ceiling - floor > gap:
        return nan
    x[0] = x[1] = x[2] = x[3] = y[0] = y[1] = y[2] = y[3] = 0.0
    # Unused places of the support come first, so that their zeros overwrite nothing.
    x[r2], y[c2] = x2, y2
    x[r1], y[c1] = x1, y1
    x[r0], y[c0] = x0, y0
    return floor


def by_simplex(game: MatrixGame, rows: int, columns: int, support: Table) -> float:
    """Solves any game, and notes its support."""
    payoff, tableau, label = game.payoff, game.tableau, game.label
    low, high = inf, -inf
    for r in range(rows):
        for worth in payoff[r][:columns]:
            low = worth if worth < low else low
            high = worth if worth > high else high
    spread = high - low if high - low > GAP else GAP
    # The payoff is scaled into [1, 2]. Then maximise the sum of y >= 0, where payoff @ y <= 1.
    for r in range(rows):
        row, worths, label[4 + r] = tableau[r], payoff[r], 4 + r
        row[columns] = 1.0
        for c in range(columns):
            row[c] = 1.0 + (worths[c] - low) / spread
    goal = tableau[rows]
    for c in range(columns):
        label[c], goal[c] = c, -1.0
    goal[columns] = 0.0
    for _ in range(64):
        enter = columns  # Bland's rule, which cannot cycle: the lowest label enters and leaves.
        for c in range(columns):
            if goal[c] < -GAP and (enter == columns or label[c] < label[enter]):
                enter = c
        if enter == columns:
            break
        leave, least = rows, inf
        for r in range(rows):
            row = tableau[r]
            if row[enter] > _PIVOT:
                ratio = row[columns] / row[enter] if row[columns] > 0.0 else 0.0
                if ratio < least or (ratio == least and label[4 + r] < label[4 + leave]):
                    leave, least = r, ratio
        if leave == rows:
            break
        _pivot(tableau, rows, columns, leave, enter)
        label[enter], label[4 + leave] = label[4 + leave], label[enter]
    _read_off(game, rows, columns, support)
    floor, ceiling = worst_column(game, rows, columns)[0], best_row(game, rows, columns)
    gap = GAP
    while gap < abs(ceiling - floor):  # Nearly equal actions can make a pivot lose digits.
        value = _by_search(game, rows, columns, support, gap)
        if not isnan(value):
            return value
        gap *= 10
    return floor


def worst_column(game: MatrixGame, rows: int, columns: int) -> tuple[float, int]:
    """The least that the mix `x` gets, and the column that holds it to that."""
    floor, column, x, payoff = inf, 0, game.x, game.payoff
    for c in range(columns):
        total = 0.0
        for r in range(rows):
            total += x[r] * payoff[r][c]
        if total < floor:
            floor, column = total, c
    return floor, column


def best_row(game: MatrixGame, rows: int, columns: int) -> float:
    """The most that any row gets against the mix `y`."""
    ceiling, y = -inf, game.y
    for r in range(rows):
        total, worths = 0.0, game.payoff[r]
        for c in range(columns):
            total += y[c] * worths[c]
        ceiling = total if total > ceiling else ceiling
    return ceiling


def _by_search(game: MatrixGame, rows: int, columns: int, support: Table, gap: float) -> float:
    """Tries every pair of supports of one size, up to three: slow, but it loses no digits."""
    for row_set in range(1, 1 << rows):
        for column_set in range(1, 1 << columns):
            used_rows = used_columns = 0
            for k in range(4):
                if row_set >> k & 1:
                    support[1 + min(used_rows, 2)] = k
                    used_rows += 1
                if column_set >> k & 1:
                    support[4 + min(used_columns, 2)] = k
                    used_columns += 1
            support[0] = used_rows if used_rows == used_columns else 0
            value = by_support(game, rows, columns, support, gap)
            if not isnan(value):
                return value
    return nan


def _pivot(tableau: Table, rows: int, columns: int, leave: int, enter: int) -> None:
    pivot = tableau[leave]
    scale, pivot[enter] = 1.0 / pivot[enter], 1.0
    for c in range(columns + 1):
        pivot[c] *= scale
    for r in range(rows + 1):
        if r != leave:
            row = tableau[r]
            factor, row[enter] = row[enter], 0.0
            for c in range(columns + 1):
                row[c] -= factor * pivot[c]


def _read_off(game: MatrixGame, rows: int, columns: int, support: Table) -> None:
    """Takes the mixes and their support from the final tableau."""
    x, y, label, goal = game.x, game.y, game.label, game.tableau[rows]
    for k in range(4):
        x[k] = y[k] = 0.0
    for k in range(7):
        support[k] = 0
    used = 0
    for c in range(columns):
        if label[c] >= 4:
            x[label[c] - 4] = goal[c] if goal[c] > 0.0 else 0.0
            support[1 + used if used < 2 else 3] = label[c] - 4
            used += 1
    support[0], used = used, 0
    for r in range(rows):
        if label[4 + r] < 4:
            weight = game.tableau[r][columns]
            y[label[4 + r]] = weight if weight > 0.0 else 0.0
            support[4 + used if used < 2 else 6] = label[4 + r]
            used += 1
    x_total, y_total = x[0] + x[1] + x[2] + x[3], y[0] + y[1] + y[2] + y[3]
    for k in range(4):
        x[k], y[k] = x[k] / x_total, y[k] / y_total
