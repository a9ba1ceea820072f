"""The exact distribution of a fight, round by round."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.kernels.forward import play_round
from tiltyard.games.duel.solver.solution import Policy, usual, usual_rounds, with_left
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array

_ALL_OVER = 1e-13


class Odds(NamedTuple):
    win: float
    loss: float
    draw: float
    rounds: float


class RoundDistribution(NamedTuple):
    """Row r of each array is about the moment after round r; row 0 is the start."""

    odds: Odds
    endings: Array  # [round, (win, loss)]: the chance of that ending in that round
    health: Array  # [round, seat]: the mean over all fights, a finished one as it ended
    stamina: Array  # [round, seat]: the mean over the fights that reach this round


def round_distribution(
    tables: DuelTables, mixes: tuple[Policy, Policy], progress: Progress = unwatched
) -> RoundDistribution:
    return _follow(tables, mixes, progress, to_the_end=True)


def forward_odds(
    tables: DuelTables, mixes: tuple[Policy, Policy], progress: Progress = unwatched
) -> Odds:
    """Returns the odds alone. It stops early at a stand-off, which can only end in a draw."""
    return _follow(tables, mixes, progress, to_the_end=False).odds


def _follow(
    tables: DuelTables, mixes: tuple[Policy, Policy], progress: Progress, to_the_end: bool
) -> RoundDistribution:
    advance = LAB.bind(play_round, tables.following, tables.chances, tables.wounds)
    limit = tables.rules.round_limit
    # A fighter who minds the round limit may break a stand-off in the last rounds.
    may_stop = not to_the_end and usual_rounds(tables, mixes) == limit
    now, then = ((np.zeros(tables.shape), np.zeros(tables.shape[:2])) for _ in range(2))
    now[0][tables.start] = now[1][tables.start[:2]] = 1
    healths = [
        np.array([tables.health(s, n) for n in range(tables.shape[s])]) / UNIT for s in (0, 1)
    ]
    staminas = np.array(list(tables.staminas())) / UNIT
    finished_health, full = np.zeros(2), np.array(tables.duel.full_health) / UNIT
    endings, health, stamina = [(0.0, 0.0)], [full], [staminas[-1]]
    going_on, rounds = 1.0, 0.0
    while going_on > _ALL_OVER and len(endings) <= limit:
        left = limit + 1 - len(endings)
        time_to_look = may_stop and len(endings).bit_count() == 1  # The check is slow.
        if time_to_look and _is_stand_off(tables, list(map(usual, mixes)), *now):
            rounds += going_on * left
            break
        rounds += going_on
        stamina_mass = np.zeros(tables.size)
        advance(*(with_left(mix, left) for mix in mixes), *now, *then, stamina_mass)
        now, then = then, now
        layers = now[1]
        endings.append((layers[:, 0].sum(), layers[0].sum()))
        finished_health += (layers[:, 0] @ healths[0], layers[0] @ healths[1])
        layers[:, 0] = layers[0] = 0
        kept = np.array([layers.sum(axis=1) @ healths[0], layers.sum(axis=0) @ healths[1]])
        health.append(finished_health + kept)
        stamina.append(stamina_mass @ staminas / stamina_mass.sum())
        going_on = float(layers.sum())
        progress(max(1 - (kept / full).min(), len(endings) / limit))
    win, loss = np.minimum(np.sum(endings, axis=0), 1).tolist()
    odds = Odds(win, loss, min(going_on, 1.0) if going_on > _ALL_OVER else 0.0, rounds)
    return RoundDistribution(odds, np.array(endings), np.array(health), np.array(stamina))


def _is_stand_off(tables: DuelTables, mixes: Sequence[Array], mass: Array, layers: Array) -> bool:
    """Whether no fight that is still going on can ever see another wound."""
    wounding, dropped = tables.wounds.any(axis=(2, 3)), _ALL_OVER / layers.size
    for i, j in np.argwhere(layers > dropped):
        first, second = (mix[min(i, len(mix) - 1), min(j, mix.shape[1] - 1)] > 0 for mix in mixes)
        played = first[:, :, None] & second[:, None, :]
        reached = new = mass[i, j] > dropped / tables.size
        while new.any():
            if (played[new] & wounding).any():
                return False
            following = np.isin(np.arange(tables.size), tables.following[new][played[new]])
            reached, new = reached | following, following & ~reached
    return True
