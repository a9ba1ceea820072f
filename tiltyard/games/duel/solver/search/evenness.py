"""How even a table of scores is."""

from typing import NamedTuple

import numpy as np

from tiltyard.games.duel.solver.balance import balance
from tiltyard.games.duel.solver.match_ups import MatchUps
from tiltyard.solving.arrays import Array

EVEN = 0.15  # A match-up counts as even within this of a half.
_GOALS = np.array((0.275, 0.049, 0.245, 0.095))
"""The search has a goal for each of four faults: a pair's lead over a half, a build's mean lead or
lag, the share of uneven pairs, and a build's lag against the equilibrium choice."""
_WEIGHTS = np.array((0.6, 1, 0.1, 0.3))
_PENALTIES = np.array((3, 10, 3, 5))  # for going past a goal


class Evenness(NamedTuple):
    """Scores under perfect play. A build's fight against itself is left out."""

    worst_pair: float  # the lowest score of any build against another
    lowest_mean: float
    highest_mean: float
    even_share: float
    against_equilibrium: float  # the lowest score against the equilibrium choice of build


def evenness(table: MatchUps) -> Evenness:
    scores, count = table.scores, len(table.builds)
    others = scores[~np.eye(count, dtype=bool)].reshape(count, -1)
    choice = balance(table).equilibrium
    against_choice = scores @ [choice.get(build, 0) for build in table.builds]
    means, is_even = others.mean(axis=1), abs(others - 0.5) <= EVEN
    return Evenness(
        *map(float, (others.min(), means.min(), means.max(), is_even.mean(), against_choice.min()))
    )


def unevenness(scores: Array) -> Array:
    """What the search lowers, for each of the tables [candidate, build, foe]."""
    leads, foes = scores - 0.5, scores.shape[1] - 1
    faults = np.column_stack(
        [
            leads.max(axis=(1, 2)),
            abs(leads.sum(axis=2)).max(axis=1) / foes,
            (abs(leads) > EVEN).sum(axis=2).mean(axis=1) / foes,
            -_against_equilibrium(leads).min(axis=1),
        ]
    )
    typical = np.sqrt((leads**2).mean(axis=(1, 2)))  # It guides the search where the rest is flat.
    return np.asarray(typical + faults @ _WEIGHTS + (faults - _GOALS).clip(0) @ _PENALTIES)


def _against_equilibrium(leads: Array, steps: int = 100) -> Array:
    """Each build's lead, estimated by regret matching: a linear program for each is too slow."""
    regrets, total = np.zeros((2, *leads.shape[:2]))
    wanted = np.ones(leads.shape[:2])
    for step in range(1, steps + 1):
        gains = (leads @ wanted[..., None])[..., 0] / wanted.sum(axis=1, keepdims=True)
        regrets = np.maximum(regrets + gains, 0)
        wanted = np.maximum(regrets + gains, 1e-12)
        total += step**2 * gains
    return np.asarray(total / sum(step**2 for step in range(1, steps + 1)))
