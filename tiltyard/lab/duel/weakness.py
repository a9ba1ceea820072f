"""How much a strategy loses to a foe who knows it, and where."""

from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules import ACTIONS
from tiltyard.lab.arrays import Array
from tiltyard.lab.duel.arena import Arena
from tiltyard.lab.duel.odds import odds_of_mixes
from tiltyard.lab.duel.policies import Contender, policy
from tiltyard.lab.duel.solution import DISCOUNT, best_reply, solve


class Leak(NamedTuple):
    """A position, from the strategy's side. The leaks of all positions add up to the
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


def loss_to_reply(arena: Arena, contender: Contender) -> float:
    """A weakness's exploitability alone."""
    value = solve(arena).value
    floor = best_reply(arena, 0, policy(arena, 0, contender))
    return max(value - float(floor[arena.start]), 0.0)


def weakness(
    arena: Arena, contender: Contender, count: int = 5, progress: Progress = unwatched
) -> Weakness:
    """The contender takes the first seat."""
    solution = solve(arena, part(progress, 0, 0.2))
    mix = policy(arena, 0, contender, part(progress, 0.2, 0.6))
    floor = best_reply(arena, 0, mix, part(progress, 0.6, 0.7))
    replies = _after_each_answer(arena, mix, floor).argmin(axis=-1)
    reply_mix = np.eye(4)[replies]
    kept = np.take_along_axis(
        _after_each_answer(arena, mix, solution.values), replies[..., None], -1
    )
    visits = _visits(arena, (mix, reply_mix), part(progress, 0.7, 0.95))
    losses = visits * (solution.values - DISCOUNT * kept[..., 0])
    staminas, played = list(arena.staminas()), np.broadcast_to(mix, reply_mix.shape)

    def leak(i: int, j: int, s: int) -> Leak:
        return Leak(
            (arena.health(0, i) / UNIT, arena.health(1, j) / UNIT),
            (staminas[s][0] / UNIT, staminas[s][1] / UNIT),
            _named(played[i, j, s]),
            _named(solution.mixes[0][i, j, s]),
            ACTIONS[replies[i, j, s]],
            float(losses[i, j, s]),
        )

    largest = np.argsort(-losses, axis=None, kind="stable")[:count]
    leaks = [leak(*map(int, np.unravel_index(at, losses.shape))) for at in largest]
    worth = float(floor[arena.start])
    return Weakness(
        solution.value,
        worth,
        max(solution.value - worth, 0.0),
        odds_of_mixes(arena, (mix, reply_mix), part(progress, 0.95, 1)).win,
        [one for one in leaks if abs(one.loss) > 1e-9],
    )


def _named(mix: Array) -> dict[str, float]:
    return {action: share for action, share in zip(ACTIONS, mix.tolist(), strict=True) if share}


def _after_each_answer(arena: Arena, mix: Array, values: Array) -> Array:
    """[i, j, s, b]: the mean next value when the foe answers with b; 9 where he cannot."""
    means = np.zeros((*arena.shape, 4))
    rows, columns = np.arange(arena.shape[0]), np.arange(arena.shape[1])
    for a, b, coin in np.ndindex(4, 4, 2):
        hurt, dealt = arena.wounds[a, b, coin]
        then = np.ix_((rows - hurt).clip(0), (columns - dealt).clip(0), arena.following[:, a, b])
        means[..., b] += mix[..., a] * values[then] / 2
    return np.where(arena.following[:, -1, :] >= 0, means, 9)


def _visits(arena: Arena, mixes: tuple[Array, Array], progress: Progress) -> Array:
    """How often a fight stands in each position, discounted as its value is."""
    from tiltyard.lab.kernels.forward import play_round

    now, then = ((np.zeros(arena.shape), np.zeros(arena.shape[:2])) for _ in range(2))
    now[0][arena.start] = now[1][arena.start[:2]] = 1
    visits = np.zeros(arena.shape)
    for number in range(arena.rules.round_limit):
        live = now[1] > 0
        visits[live] += DISCOUNT**number * now[0][live]
        play_round(arena.following, arena.wounds, *mixes, *now, *then, np.zeros(arena.size))
        now, then = then, now
        now[1][:, 0] = now[1][0] = 0
        progress(1 - (going_on := float(now[1].sum())))
        if going_on < 1e-9:
            break
    return visits
