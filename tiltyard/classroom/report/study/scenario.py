"""The course of a fight under one pair of strategies."""

from typing import NamedTuple

import numpy as np

from tiltyard.games.duel.solver.round_distribution import RoundDistribution


class Scenario(NamedTuple):
    strategies: tuple[str, str]
    distribution: RoundDistribution
    is_exact: bool

    def over_by(self, share: float) -> int:
        """The first round by which this share of all fights has ended. A draw ends at the last."""
        ended = np.cumsum(self.distribution.endings.sum(axis=1))
        return min(int(np.searchsorted(ended, share - 1e-9)), len(ended) - 1)
