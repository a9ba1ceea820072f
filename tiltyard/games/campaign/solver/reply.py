"""The knight's best reply to a rival's real style, with the tourney's round limit counted."""

from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.campaign.rules.contests import TOURNEY
from tiltyard.games.campaign.solver.tourneys import solved_tourney
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.games.duel.rules.parameters import ACTIONS, Build
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.policies import policy
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array


class _Steps(NamedTuple):
    """Every way in which an affordable move can go, in the order of `moves`."""

    moves: Array  # the knight's action, times the number of positions, plus the position
    targets: Array  # the next position
    chances: Array


class Reply:
    """The best reply, solved backwards from the last round. A draw is a loss, as in a run."""

    def __init__(
        self, knight: Build, rival: Build, style: str, progress: Progress = unwatched
    ) -> None:
        self._tables = tables = DuelTables(TOURNEY, (knight, rival))
        if style == PERFECT:
            solved = solved_tourney(knight, rival, part(progress, 0, 0.9))
            self._mix = np.reshape(solved.mixes[1], (*tables.shape, 4))
        else:
            self._mix = np.broadcast_to(policy(tables, 1, style), (*tables.shape, 4))
        self._steps = steps = _steps(tables, self._mix)
        table = tables.table(won=1, lost=0)
        self._chances = np.empty((TOURNEY.round_limit, table.size), "float32")  # by rounds left
        for chances in self._chances:
            chances[:] = table.ravel()
            worths = np.bincount(
                steps.moves, steps.chances * table.take(steps.targets), 4 * table.size
            )
            table[1:, 1:] = worths.reshape(4, *tables.shape).max(axis=0)[1:, 1:]
        progress(1)

    def rival_mix(self, view: DuelView) -> dict[str, float]:
        return dict(zip(ACTIONS, self._mix[self._tables.position_of(view)].tolist(), strict=True))

    def chances(self, view: DuelView) -> dict[str, float]:
        """The chance to win after each move. Of equal moves, the quickest win comes first."""
        at = np.ravel_multi_index(self._tables.position_of(view), self._tables.shape)
        horizons, steps = self._chances[: TOURNEY.round_limit - view.rounds], self._steps
        by_horizon = {}
        for move in view.legal_moves:
            number = ACTIONS.index(move) * horizons.shape[1] + at
            ways = slice(*np.searchsorted(steps.moves, (number, number + 1)))
            by_horizon[move] = horizons[:, steps.targets[ways]] @ steps.chances[ways]
        ranked = sorted(by_horizon.items(), key=lambda one: (-one[1][-1].round(5), -one[1].sum()))
        return {move: min(float(chances[-1]), 1) for move, chances in ranked}


def _steps(tables: DuelTables, mix: Array) -> _Steps:
    size, entries = int(np.prod(tables.shape)), []
    for a, b, coin in np.ndindex(4, 4, 2):
        i, j, s = np.nonzero(mix[..., b] * (tables.following[:, a, b] >= 0))
        hurt, dealt = tables.wounds[a, b, coin]
        then = ((i - hurt).clip(0), (j - dealt).clip(0), tables.following[s, a, b])
        now, after = (np.ravel_multi_index(one, tables.shape) for one in ((i, j, s), then))
        entries.append((mix[i, j, s, b] / 2, (a * size + now) * size + after))
    chances, ways = map(np.concatenate, zip(*entries, strict=True))
    ways, merged = np.unique(ways, return_inverse=True)  # Most often the coin changes nothing.
    return _Steps(*np.divmod(ways, size), np.bincount(merged, chances))
