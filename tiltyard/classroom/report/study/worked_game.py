"""One position of the solved duel, written out as the matrix game that it is."""

from itertools import product
from typing import NamedTuple

import numpy as np

from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.solution import Solution
from tiltyard.solving.arrays import Array

_LAST_BLOWS = 4  # Near the end one round matters most, so the entries differ visibly.
_VISIBLE = 1e-4  # A smaller difference does not show in the report's table.


class WorkedGame(NamedTuple):
    health: tuple[int, int]
    stamina: tuple[int, int]
    actions: tuple[list[str], list[str]]
    payoff: Array  # These go to the first fighter, who picks the row.
    mixes: tuple[Array, Array]
    value: float

    @property
    def maximin(self) -> float:
        return float(self.payoff.min(axis=1).max())

    @property
    def minimax(self) -> float:
        return float(self.payoff.max(axis=0).min())

    @property
    def needs_mixing(self) -> bool:
        return self.minimax - self.maximin > _VISIBLE

    @property
    def row_means(self) -> Array:
        return np.asarray(self.payoff @ self.mixes[1])

    @property
    def column_means(self) -> Array:
        return np.asarray(self.mixes[0] @ self.payoff)


def worked_game(solution: Solution) -> WorkedGame:
    """Picks the late position at full stamina whose equilibrium mixes the most actions."""
    *healths, fresh = solution.tables.start
    layers = product(*(range(1, min(full, _LAST_BLOWS) + 1) for full in healths))
    return max((game_at(solution, i, j, fresh) for i, j in layers), key=_interest)


def game_at(solution: Solution, i: int, j: int, s: int) -> WorkedGame:
    tables = solution.tables
    stamina = list(tables.staminas())[s]
    first, second = (list(tables.duel.moves[seat].affordable(stamina[seat])) for seat in (0, 1))
    rows, columns = ([ACTIONS.index(action) for action in side] for side in (first, second))

    def worth(a: str, b: str) -> float:
        ways = tables.after((i, j, s), a, b)
        return DISCOUNT * float(sum(chance * solution.values[then] for chance, then in ways))

    return WorkedGame(
        (tables.health(0, i), tables.health(1, j)),
        stamina,
        (first, second),
        np.array([[worth(a, b) for b in second] for a in first]),
        (solution.mixes[0][i, j, s, rows], solution.mixes[1][i, j, s, columns]),
        float(solution.values[i, j, s]),
    )


def _interest(game: WorkedGame) -> tuple[bool, int, float]:
    used = sum(int((mix > 0.01).sum()) for mix in game.mixes)
    return game.needs_mixing, used, game.minimax - game.maximin
