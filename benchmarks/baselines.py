"""The plain ways to do what the duel lab does. They share none of its kernels."""

from random import Random
from typing import Any

import numba
import numpy as np

from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.solution import finished_values
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array

# The same compiler options as the lab's own helpers have.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "forceinline": True}
compiled: Any = numba.njit(**_OPTIONS)


def plain_python_rounds(fights: int) -> int:
    """4/2/2 v 2/4/2, both random, in one loop with no objects. Stamina is in halves."""
    choice, rounds = Random(1).choice, 0
    costs, first_blows, second_blows = (2, 1, 1, -2), (4, 2), (2, 1)
    legal = ((3,), (1, 2, 3), *[(0, 1, 2, 3)] * 3)
    for _ in range(fights):
        first_health = second_health = 50
        first_stamina = second_stamina = 4
        while first_health > 0 and second_health > 0:
            a, b = choice(legal[first_stamina]), choice(legal[second_stamina])
            first_stamina = min(first_stamina - costs[a], 4)
            second_stamina = min(second_stamina - costs[b], 4)
            if b < 2 and a != 2:
                first_health -= second_blows[b]
            elif a < 2 and b != 2:
                second_health -= first_blows[a]
            rounds += 1
    return rounds


def plain_value_iteration(tables: DuelTables) -> tuple[float, int]:
    """The starting value, and the number of matrix games solved."""
    values, moves = finished_values(tables), tables.arrays
    legal, choices = moves.legal.astype(np.uint8), 4 - moves.barred
    games = _iterate(
        legal,
        choices,
        moves.following,
        moves.odds,
        moves.wounds,
        values,
        np.empty((4, 4)),
        np.empty((5, 5)),
    )
    return float(values[tables.start]), games


@compiled  # type: ignore[untyped-decorator]
def _iterate(
    legal: Array,
    choices: Array,
    following: Array,
    odds: Array,
    wounds: Array,
    values: Array,
    payoff: Array,
    tableau: Array,
) -> int:
    """Layer by layer, from zero, in place, until no value moves by 1e-10."""
    games = 0
    for i in range(1, values.shape[0]):
        for j in range(1, values.shape[1]):
            moved = 1.0
            while moved > 1e-10:
                moved = 0.0
                for s in range(values.shape[2]):
                    for r in range(choices[s, 0]):
                        for c in range(choices[s, 1]):
                            a, b, total = legal[s, 0, r], legal[s, 1, c], 0.0
                            for k in range(odds.shape[2]):
                                left = max(i - wounds[a, b, k, 0], 0)
                                right = max(j - wounds[a, b, k, 1], 0)
                                total += odds[a, b, k] * values[left, right, following[s, a, b]]
                            payoff[r, c] = total
                    value = DISCOUNT * _game_value(payoff, choices[s, 0], choices[s, 1], tableau)
                    moved = max(moved, abs(value - values[i, j, s]))
                    values[i, j, s] = value
                games += values.shape[2]
    return games


@compiled  # type: ignore[untyped-decorator]
def _game_value(payoff: Array, rows: int, columns: int, tableau: Array) -> float:
    """A saddle point if there is one, else the simplex method."""
    floor, ceiling = -np.inf, np.inf
    for r in range(rows):
        worst = np.inf
        for c in range(columns):
            worst = min(worst, payoff[r, c])
        floor = max(floor, worst)
    for c in range(columns):
        best = -np.inf
        for r in range(rows):
            best = max(best, payoff[r, c])
        ceiling = min(ceiling, best)
    if ceiling - floor < 1e-14:
        return floor
    for r in range(rows + 1):
        for c in range(columns):
            tableau[r, c] = payoff[r, c] + 2 if r < rows else -1.0
        tableau[r, columns] = 1.0 if r < rows else 0.0
    for _ in range(32):
        enter, leave, least = 0, 0, np.inf
        for c in range(1, columns):
            if tableau[rows, c] < tableau[rows, enter]:
                enter = c
        if tableau[rows, enter] > -1e-13:
            break
        for r in range(rows):
            if tableau[r, enter] > 1e-11 and tableau[r, columns] / tableau[r, enter] < least:
                leave, least = r, tableau[r, columns] / tableau[r, enter]
        scale, tableau[leave, enter] = 1 / tableau[leave, enter], 1.0
        for c in range(columns + 1):
            tableau[leave, c] *= scale
        for r in range(rows + 1):
            if r != leave:
                factor, tableau[r, enter] = tableau[r, enter], 0.0
                for c in range(columns + 1):
                    tableau[r, c] -= factor * tableau[leave, c]
    return float(1 / tableau[rows, columns] - 2)
