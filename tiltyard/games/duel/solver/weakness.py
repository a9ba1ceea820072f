"""How much a strategy loses to a foe who knows it, and where."""

from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.kernels.forward import play_round
from tiltyard.games.duel.solver.odds import odds_of_mixes
from tiltyard.games.duel.solver.policies import Contender, policy
from tiltyard.games.duel.solver.solution import best_reply, solve
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array


class Leak(NamedTuple):
    """A position where the strategy loses value, seen from its side. All leaks add up to the
    exploitability; some are negative, where the reply gives ground to set a trap."""

    health: tuple[float, float]
    stamina: tuple[float, float]
    played: dict[str, float]
    perfect: dict[str, float]
    reply: str  # what the foe does there
    loss: float  # the value lost in one visit, times the visits to expect


class Weakness(NamedTuple):
    value: float  # of the game
    value_against_reply: float
    exploitability: float
    win_against_reply: float
    leaks: list[Leak]  # the largest first


def loss_to_reply(tables: DuelTables, contender: Contender) -> float:
    """Returns the strategy's exploitability, without the rest of a `Weakness`."""
    value = solve(tables).value
    floor = best_reply(tables, 0, policy(tables, 0, contender))
    return max(value - float(floor[tables.start]), 0.0)


def weakness(
    tables: DuelTables, contender: Contender, count: int = 5, progress: Progress = unwatched
) -> Weakness:
    """Finds the contender's exploitability and largest leaks, with it in the first seat."""
    solution = solve(tables, part(progress, 0, 0.2))
    mix = policy(tables, 0, contender, part(progress, 0.2, 0.6))
    floor = best_reply(tables, 0, mix, part(progress, 0.6, 0.7))
    replies = _after_each_answer(tables, mix, floor).argmin(axis=-1)
    reply_mix = np.eye(4)[replies]
    kept = np.take_along_axis(
        _after_each_answer(tables, mix, solution.values), replies[..., None], -1
    )
    visits = _visits(tables, (mix, reply_mix), part(progress, 0.7, 0.95))
    losses = visits * (solution.values - DISCOUNT * kept[..., 0])
    staminas, played = list(tables.staminas()), np.broadcast_to(mix, reply_mix.shape)

    def leak(i: int, j: int, s: int) -> Leak:
        return Leak(
            (tables.health(0, i) / UNIT, tables.health(1, j) / UNIT),
            (staminas[s][0] / UNIT, staminas[s][1] / UNIT),
            _named(played[i, j, s]),
            _named(solution.mixes[0][i, j, s]),
            ACTIONS[replies[i, j, s]],
            float(losses[i, j, s]),
        )

    largest = np.argsort(-losses, axis=None, kind="stable")[:count]
    leaks = [leak(*map(int, np.unravel_index(at, losses.shape))) for at in largest]
    worth = float(floor[tables.start])
    return Weakness(
        solution.value,
        worth,
        max(solution.value - worth, 0.0),
        odds_of_mixes(tables, (mix, reply_mix), part(progress, 0.95, 1)).win,
        [one for one in leaks if abs(one.loss) > 1e-9],
    )


def _named(mix: Array) -> dict[str, float]:
    return {action: share for action, share in zip(ACTIONS, mix.tolist(), strict=True) if share}


def _after_each_answer(tables: DuelTables, mix: Array, values: Array) -> Array:
    """[i, j, s, b]: the mean next value when the foe answers with b; 9 where he cannot."""
    means = np.zeros((*tables.shape, 4))
    rows, columns = np.arange(tables.shape[0]), np.arange(tables.shape[1])
    for a, b, k in np.argwhere(tables.chances):
        hurt, dealt = tables.wounds[a, b, k]
        then = np.ix_((rows - hurt).clip(0), (columns - dealt).clip(0), tables.following[:, a, b])
        means[..., b] += mix[..., a] * values[then] * tables.chances[a, b, k]
    return np.where(tables.following.max(axis=1) >= 0, means, 9)


def _visits(tables: DuelTables, mixes: tuple[Array, Array], progress: Progress) -> Array:
    """The expected visits to each position, discounted in the same way as the values."""
    advance = LAB.bind(play_round, tables.following, tables.chances, tables.wounds, *mixes)
    now, then = ((np.zeros(tables.shape), np.zeros(tables.shape[:2])) for _ in range(2))
    now[0][tables.start] = now[1][tables.start[:2]] = 1
    visits = np.zeros(tables.shape)
    for number in range(tables.rules.round_limit):
        live = now[1] > 0
        visits[live] += DISCOUNT**number * now[0][live]
        advance(*now, *then, np.zeros(tables.size))
        now, then = then, now
        now[1][:, 0] = now[1][0] = 0
        progress(1 - (going_on := float(now[1].sum())))
        if going_on < 1e-9:
            break
    return visits
