"""Follows the chances of all positions forward, round by round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.kernels.forward import Spread, play_round
from tiltyard.games.duel.solver.solution import ByRound, usual_rounds
from tiltyard.games.duel.solver.tables import DuelTables, Odds
from tiltyard.solving.arrays import Array

_ALL_OVER = 1e-13  # Fights that go on with less chance than this count as over.


class RoundDistribution(NamedTuple):
    """Row r of each array is about the moment after round r; row 0 is the start."""

    odds: Odds
    endings: Array  # Each round has the chances that it ends in a win, and in a loss.
    health: Array  # At [round, seat] is the mean of all fights, with a finished one as it ended.
    stamina: Array  # At [round, seat] is the mean of the fights that reach that round.


def spreads(tables: DuelTables, mixes: tuple[ByRound, ByRound]) -> Iterator[tuple[int, Spread]]:
    """The rounds left and the fight's spread, at the start and after each round. Row and column 0
    of its layers hold the fights that have just ended. The next round overwrites it."""
    advance = LAB.bind(play_round, tables.arrays)
    shapes = (tables.shape, tables.shape[:2], (tables.size,))
    now, then = (Spread(*(np.zeros(shape) for shape in shapes)) for _ in range(2))
    now.positions[tables.start] = now.layers[tables.start[:2]] = now.staminas[-1] = 1
    for left in range(tables.rules.round_limit, 0, -1):
        yield left, now
        now.layers[:, 0] = now.layers[0] = 0
        advance(*(mix.with_left(left) for mix in mixes), now, then)
        now, then = then, now
    yield 0, now


def round_distribution(
    tables: DuelTables,
    mixes: tuple[ByRound, ByRound],
    progress: Progress = unwatched,
    odds_only: bool = False,
) -> RoundDistribution:
    """With `odds_only`, the arrays stop early at a stand-off, which can only end in a draw."""
    limit = tables.rules.round_limit
    # A fighter who minds the round limit may break a stand-off in the last rounds.
    may_stop = odds_only and usual_rounds(tables, mixes) == limit
    first, second = (
        np.array([tables.health(s, n) for n in range(tables.shape[s])]) / UNIT for s in (0, 1)
    )
    staminas = np.array(list(tables.staminas())) / UNIT
    endings, health, stamina, finished_health, rounds = [], [], [], np.zeros(2), 0.0
    for left, spread in spreads(tables, mixes):
        won, lost, live = spread.layers[:, 0], spread.layers[0], spread.layers[1:, 1:]
        endings.append((won.sum(), lost.sum()))
        finished_health += (won @ first, lost @ second)
        kept = np.array([live.sum(axis=1) @ first[1:], live.sum(axis=0) @ second[1:]])
        health.append(finished_health + kept)
        stamina.append(spread.staminas @ staminas / spread.staminas.sum())
        progress(max(1 - (kept / health[0]).min(), 1 - left / limit))
        if (going_on := float(live.sum())) <= _ALL_OVER or not left:
            break
        is_time_to_check = may_stop and len(endings).bit_count() == 1  # The check is slow.
        if is_time_to_check and _is_stand_off(tables, [mix.usual for mix in mixes], spread):
            rounds += going_on * left
            break
        rounds += going_on
    win, loss = np.minimum(np.sum(endings, axis=0), 1).tolist()
    odds = Odds(win, loss, min(going_on, 1.0) if going_on > _ALL_OVER else 0.0, rounds)
    return RoundDistribution(odds, np.array(endings), np.array(health), np.array(stamina))


def _is_stand_off(tables: DuelTables, mixes: Sequence[Array], spread: Spread) -> bool:
    """Whether no fight that is still going on can ever see another wound."""
    wounding, dropped = tables.arrays.wounds.any(axis=(2, 3)), _ALL_OVER / spread.layers.size
    for i, j in np.argwhere(spread.layers[1:, 1:] > dropped) + 1:
        first, second = (mix[min(i, len(mix) - 1), min(j, mix.shape[1] - 1)] > 0 for mix in mixes)
        played = first[:, :, None] & second[:, None, :]
        reached = new = spread.positions[i, j] > dropped / tables.size
        while new.any():
            if (played[new] & wounding).any():
                return False
            following = np.isin(np.arange(tables.size), tables.arrays.following[new][played[new]])
            reached, new = reached | following, following & ~reached
    return True
