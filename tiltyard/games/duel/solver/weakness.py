"""How much a strategy loses to a foe who knows it, and where."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.odds import odds_of_mixes
from tiltyard.games.duel.solver.policies import Contender, policy
from tiltyard.games.duel.solver.round_distribution import spreads
from tiltyard.games.duel.solver.solution import ByRound, after_each_answer, best_reply, solve
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array


class Leak(NamedTuple):
    """A position where the strategy loses value, seen from its side. All leaks add up to the
    exploitability; some are negative, where the reply gives ground to set a trap."""

    health: tuple[float, float]
    stamina: tuple[float, float]
    played: dict[str, float]
    perfect: dict[str, float]
    reply: str  # The foe does this there.
    loss: float  # This is the value lost in one visit, times the visits to expect.


class Weakness(NamedTuple):
    value: float  # This is the game's value.
    value_against_reply: float
    exploitability: float
    win_against_reply: float
    leaks: list[Leak]  # The largest comes first.


def loss_to_reply(tables: DuelTables, contender: Contender) -> float:
    """Returns the strategy's exploitability, without the rest of a `Weakness`."""
    solution = solve(tables)
    floor = best_reply(tables, 0, policy(tables, 0, contender), solution.is_timed)
    return max(solution.value - float(floor[tables.start]), 0.0)


def weakness(
    tables: DuelTables, contender: Contender, count: int = 5, progress: Progress = unwatched
) -> Weakness:
    """Finds the contender's exploitability and largest leaks, with it in the first seat."""
    solution, limit = solve(tables, part(progress, 0, 0.2)), tables.rules.round_limit
    mix = policy(tables, 0, contender, part(progress, 0.2, 0.6))
    floor = best_reply(tables, 0, mix, solution.is_timed, part(progress, 0.6, 0.7))

    @lru_cache(maxsize=1)
    def replies(left: float) -> Array:
        means = after_each_answer(tables, 0, mix.with_left(left), floor.with_left(left - 1))
        return np.asarray(np.eye(4)[means.argmin(axis=-1)])

    def lost_in_a_visit(left: float) -> Array:
        now, later = (solution.values.with_left(one) for one in (left, left - 1))
        kept = after_each_answer(tables, 0, mix.with_left(left), later) * replies(left)
        return np.asarray(now - DISCOUNT * kept.sum(axis=-1))

    reply = ByRound(replies(inf), floor.horizon, limit, replies)
    losses, most, lost = np.zeros(tables.shape), np.zeros(tables.shape), lost_in_a_visit(inf)
    costliest_round = np.full(tables.shape, inf)  # A round is named by the rounds left.
    for left, spread in spreads(tables, (mix, reply)):
        live = np.pad(spread.layers[1:, 1:] > 0, (1, 0))
        if not left or (going_on := spread.layers[live].sum()) < 1e-9:
            break
        progress(0.95 - 0.25 * going_on)
        visits = DISCOUNT ** (limit - left) * spread.positions[live]
        if solution.is_timed:
            lost = lost_in_a_visit(left)
            sizes = np.zeros(tables.shape)
            sizes[live] = np.abs(visits * lost[live])
            costliest_round[sizes > most], most = left, np.maximum(most, sizes)
        losses[live] += visits * lost[live]
    staminas = list(tables.staminas())

    def leak(i: int, j: int, s: int) -> Leak:
        """Describes a position, with the mixes of the round in which it costs most."""
        played, perfect, answer = (
            np.broadcast_to(one.with_left(costliest_round[i, j, s]), (*tables.shape, 4))[i, j, s]
            for one in (mix, solution.mixes[0], reply)
        )
        return Leak(
            (tables.health(0, i) / UNIT, tables.health(1, j) / UNIT),
            (staminas[s][0] / UNIT, staminas[s][1] / UNIT),
            _named(played),
            _named(perfect),
            ACTIONS[answer.argmax()],
            float(losses[i, j, s]),
        )

    largest = np.argsort(-losses, axis=None, kind="stable")[:count]
    leaks = [leak(*map(int, np.unravel_index(at, losses.shape))) for at in largest]
    worth = float(floor[tables.start])
    return Weakness(
        solution.value,
        worth,
        max(solution.value - worth, 0.0),
        odds_of_mixes(tables, (mix, reply), part(progress, 0.95, 1)).win,
        [one for one in leaks if abs(one.loss) > 1e-9],
    )


def _named(mix: Array) -> dict[str, float]:
    return {action: share for action, share in zip(ACTIONS, mix.tolist(), strict=True) if share}
