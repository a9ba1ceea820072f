"""The knight's best reply to a rival's real style, with the tourney's round limit counted."""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

from tiltyard.games.campaign.rules.contests import TOURNEY
from tiltyard.games.campaign.solver.player import solved_tourney
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.games.duel.rules.parameters import ACTIONS, Build
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.policies import policy
from tiltyard.games.duel.solver.solution import position_of
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array


class Reply:
    """The best reply, solved backwards from the last round. A draw is a loss, as in a run."""

    def __init__(self, knight: Build, rival: Build, style: str) -> None:
        self._tables = tables = DuelTables(TOURNEY, (knight, rival))
        is_perfect = style == PERFECT
        mix = solved_tourney(knight, rival).mixes[1] if is_perfect else policy(tables, 1, style)
        self._mix = np.broadcast_to(mix, (*tables.shape, 4))
        self._moves = _transitions(tables, self._mix)
        table = tables.table(won=1, lost=0)
        self._chances = np.empty((TOURNEY.round_limit, table.size), "float32")  # by rounds left
        for chances in self._chances:
            chances[:] = table.ravel()
            best = (self._moves @ table.ravel()).reshape(4, *tables.shape).max(axis=0)
            table[1:, 1:] = best[1:, 1:]

    def rival_mix(self, view: DuelView) -> dict[str, float]:
        return dict(zip(ACTIONS, self._mix[position_of(self._tables, view)].tolist(), strict=True))

    def chances(self, view: DuelView) -> dict[str, float]:
        """The chance to win after each move. Of equal moves, the quickest win comes first."""
        at = np.ravel_multi_index(position_of(self._tables, view), self._tables.shape)
        horizons = self._chances[: TOURNEY.round_limit - view.rounds]
        by_horizon = {}
        for move in view.legal_moves:
            row = self._moves[[ACTIONS.index(move) * horizons.shape[1] + at]]
            by_horizon[move] = horizons[:, row.indices] @ row.data
        ranked = sorted(by_horizon.items(), key=lambda one: (-one[1][-1].round(5), -one[1].sum()))
        return {move: min(float(chances[-1]), 1) for move, chances in ranked}


reply = lru_cache(maxsize=8)(Reply)


def _transitions(tables: DuelTables, mix: Array) -> csr_array:
    """The chances of affordable moves, as [the knight's action and position, next position]."""
    size, entries = int(np.prod(tables.shape)), []
    for a, b, coin in np.ndindex(4, 4, 2):
        i, j, s = np.nonzero(mix[..., b] * (tables.following[:, a, b] >= 0))
        hurt, dealt = tables.wounds[a, b, coin]
        then = ((i - hurt).clip(0), (j - dealt).clip(0), tables.following[s, a, b])
        now, after = (np.ravel_multi_index(one, tables.shape) for one in ((i, j, s), then))
        entries.append((mix[i, j, s, b] / 2, a * size + now, after))
    chances, rows, columns = map(np.concatenate, zip(*entries, strict=True))
    return csr_array((chances.astype(float), (rows, columns)), shape=(4 * size, size))
