"""Zero-sum matrix games of at most 4 x 4. The row player maximises.

Each function leaves the two mixes in `mix[0]` and `mix[1]`, and returns the game's value.
"""

import numpy as np

from tiltyard.games.duel.solver.kernels.compiling import helper
from tiltyard.solving.arrays import Array

GAP = 1e-13  # Mixes whose guaranteed payoffs differ by at most this are an equilibrium.
_PIVOT = 1e-9


@helper
def by_support(
    payoff: Array, rows: int, columns: int, support: Array, s: int, mix: Array, gap: float
) -> float:
    """Try the actions that a similar game used: `support[s]` holds their number, then each side's.

    NaN if they give no equilibrium here.
    """
    size = support[s, 0]
    r0, r1, r2, c0, c1, c2 = (
        support[s, 1],
        support[s, 2],
        support[s, 3],
        support[s, 4],
        support[s, 5],
        support[s, 6],
    )
    x0, x1, x2, y0, y1, y2 = 1.0, 0.0, 0.0, 1.0, 0.0, 0.0
    if size == 2:
        a, b, c, d = payoff[r0, c0], payoff[r0, c1], payoff[r1, c0], payoff[r1, c1]
        scale = 1.0 / ((a - b) - (c - d))
        x0, y0 = (d - c) * scale, (d - b) * scale
        x1, y1 = 1.0 - x0, 1.0 - y0
    elif size == 3:
        corner = payoff[r0, c0]
        u1, u2 = payoff[r0, c1] - corner, payoff[r0, c2] - corner
        v1, v2 = payoff[r1, c0] - corner, payoff[r2, c0] - corner
        a, b = payoff[r1, c1] - corner - u1 - v1, payoff[r1, c2] - corner - u2 - v1
        c, d = payoff[r2, c1] - corner - u1 - v2, payoff[r2, c2] - corner - u2 - v2
        scale = 1.0 / (a * d - b * c)
        x1, x2 = (c * u2 - d * u1) * scale, (b * u1 - a * u2) * scale
        y1, y2 = (b * v2 - d * v1) * scale, (c * v1 - a * v2) * scale
        x0, y0 = 1.0 - x1 - x2, 1.0 - y1 - y2
    elif size != 1:
        return np.nan
    if not (x0 >= 0 and x1 >= 0 and x2 >= 0 and y0 >= 0 and y1 >= 0 and y2 >= 0):
        return np.nan
    floor, ceiling = np.inf, -np.inf
    for k in range(columns):
        floor = min(floor, x0 * payoff[r0, k] + x1 * payoff[r1, k] + x2 * payoff[r2, k])
    for k in range(rows):
        ceiling = max(ceiling, y0 * payoff[k, c0] + y1 * payoff[k, c1] + y2 * payoff[k, c2])
    if ceiling - floor > gap:
        return np.nan
    for k in range(4):
        mix[0, k] = mix[1, k] = 0.0
    # Unused places of the support come first, so that their zeros overwrite nothing.
    mix[0, r2], mix[1, c2] = x2, y2
    mix[0, r1], mix[1, c1] = x1, y1
    mix[0, r0], mix[1, c0] = x0, y0
    return floor


@helper
def by_simplex(
    payoff: Array,
    rows: int,
    columns: int,
    support: Array,
    s: int,
    mix: Array,
    tableau: Array,
    label: Array,
) -> float:
    """Solve any game, and note its support. `tableau` (5 x 5) and `label` (8) are scratch space."""
    low, high = np.inf, -np.inf
    for r in range(rows):
        for c in range(columns):
            low, high = min(low, payoff[r, c]), max(high, payoff[r, c])
    spread = max(high - low, GAP)
    # The payoff is scaled into [1, 2]. Then maximise the sum of y >= 0, where payoff @ y <= 1.
    for r in range(rows):
        label[4 + r] = 4 + r
        tableau[r, columns] = 1.0
        for c in range(columns):
            tableau[r, c] = 1.0 + (payoff[r, c] - low) / spread
    for c in range(columns):
        label[c] = c
        tableau[rows, c] = -1.0
    tableau[rows, columns] = 0.0
    for _ in range(64):
        enter = -1  # Bland's rule, which cannot cycle: the lowest label enters and leaves.
        for c in range(columns):
            if tableau[rows, c] < -GAP and (enter < 0 or label[c] < label[enter]):
                enter = c
        if enter < 0:
            break
        leave, least = 0, np.inf
        for r in range(rows):
            if tableau[r, enter] > _PIVOT:
                ratio = max(tableau[r, columns], 0.0) / tableau[r, enter]
                if ratio < least or (ratio == least and label[4 + r] < label[4 + leave]):
                    leave, least = r, ratio
        if least == np.inf:
            break
        _pivot(tableau, rows, columns, leave, enter)
        label[enter], label[4 + leave] = label[4 + leave], label[enter]
    _read_off(tableau, label, rows, columns, support, s, mix)
    floor, ceiling = _worst_column(payoff, rows, columns, mix)[0], -np.inf
    for r in range(rows):
        total = 0.0
        for c in range(columns):
            total += mix[1, c] * payoff[r, c]
        ceiling = max(ceiling, total)
    gap = GAP
    while gap < abs(ceiling - floor):  # Nearly equal actions can make a pivot lose digits.
        value = _by_search(payoff, rows, columns, support, s, mix, gap)
        if not np.isnan(value):
            return value
        gap *= 10
    return floor


@helper
def best_column(payoff: Array, rows: int, columns: int, mix: Array) -> float:
    """Keep `mix[0]`, and set `mix[1]` to the best reply to it."""
    floor, column = _worst_column(payoff, rows, columns, mix)
    for c in range(4):
        mix[1, c] = c == column
    return floor


@helper
def _worst_column(payoff: Array, rows: int, columns: int, mix: Array) -> tuple[float, int]:
    floor, column = np.inf, 0
    for c in range(columns):
        total = 0.0
        for r in range(rows):
            total += mix[0, r] * payoff[r, c]
        if total < floor:
            floor, column = total, c
    return floor, column


@helper
def _by_search(
    payoff: Array, rows: int, columns: int, support: Array, s: int, mix: Array, gap: float
) -> float:
    """Try every pair of supports of one size, up to three: slow, but it loses no digits."""
    for row_set in range(1, 1 << rows):
        for column_set in range(1, 1 << columns):
            used_rows = used_columns = 0
            for k in range(4):
                if row_set >> k & 1:
                    support[s, 1 + min(used_rows, 2)] = k
                    used_rows += 1
                if column_set >> k & 1:
                    support[s, 4 + min(used_columns, 2)] = k
                    used_columns += 1
            support[s, 0] = used_rows if used_rows == used_columns else 0
            value = by_support(payoff, rows, columns, support, s, mix, gap)
            if not np.isnan(value):
                return value
    return np.nan


@helper
def _pivot(tableau: Array, rows: int, columns: int, leave: int, enter: int) -> None:
    scale = 1.0 / tableau[leave, enter]
    tableau[leave, enter] = 1.0
    for c in range(columns + 1):
        tableau[leave, c] *= scale
    for r in range(rows + 1):
        if r != leave:
            factor = tableau[r, enter]
            tableau[r, enter] = 0.0
            for c in range(columns + 1):
                tableau[r, c] -= factor * tableau[leave, c]


@helper
def _read_off(
    tableau: Array, label: Array, rows: int, columns: int, support: Array, s: int, mix: Array
) -> None:
    for k in range(4):
        mix[0, k] = mix[1, k] = 0.0
    for k in range(7):
        support[s, k] = 0
    used = 0
    for c in range(columns):
        if label[c] >= 4:
            mix[0, label[c] - 4] = max(tableau[rows, c], 0.0)
            support[s, 1 + min(used, 2)] = label[c] - 4
            used += 1
    support[s, 0], used = used, 0
    for r in range(rows):
        if label[4 + r] < 4:
            mix[1, label[4 + r]] = max(tableau[r, columns], 0.0)
            support[s, 4 + min(used, 2)] = label[4 + r]
            used += 1
    for side in range(2):
        total = mix[side, 0] + mix[side, 1] + mix[side, 2] + mix[side, 3]
        for k in range(4):
            mix[side, k] /= total
