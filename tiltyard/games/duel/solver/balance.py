"""What a table of match-ups says of the builds: which to pick in secret, and how even they are."""

from typing import NamedTuple

import numpy as np

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.match_ups import PRECISION, MatchUps
from tiltyard.solving.arrays import Array
from tiltyard.solving.linear import minimise

EVEN = 0.15  # A match-up counts as even within this of a half.


class Balance(NamedTuple):
    equilibrium: dict[Build, float]  # Only builds with a share are here, the largest first.
    never_worth_taking: list[Build]  # Some mix of the others beats these, whatever the foe takes.


class Evenness(NamedTuple):
    """Scores under perfect play. A build's fight against itself is left out."""

    worst_pair: float  # No build scores less than this against another.
    lowest_mean: float
    highest_mean: float
    even_share: float
    against_equilibrium: float  # No build scores less against the equilibrium choice of build.


def balance(table: MatchUps) -> Balance:
    edge = table.win - table.win.T
    _value, shares = _maximin(edge)
    by_share = sorted(zip(table.builds, shares.tolist(), strict=True), key=lambda pair: -pair[1])
    dominated = [
        build
        for index, build in enumerate(table.builds)
        if len(edge) > 1 and _is_dominated(edge, index)
    ]
    return Balance({build: share for build, share in by_share if share > PRECISION}, dominated)


def evenness(table: MatchUps) -> Evenness:
    scores, count = table.scores, len(table.builds)
    others = scores[~np.eye(count, dtype=bool)].reshape(count, -1)
    choice = balance(table).equilibrium
    against_choice = scores @ [choice.get(build, 0) for build in table.builds]
    means, is_even = others.mean(axis=1), abs(others - 0.5) <= EVEN
    return Evenness(
        *map(float, (others.min(), means.min(), means.max(), is_even.mean(), against_choice.min()))
    )


def _is_dominated(edge: Array, index: int) -> bool:
    """Whether a mix of other builds does no worse against any build, and better against some."""
    gains = np.delete(edge, index, axis=0) - edge[index]
    if _maximin(gains)[0] < -PRECISION:
        return False
    ones = np.ones((1, len(gains)))
    slack = np.full(len(edge), 2 * PRECISION)
    best = minimise(-gains.sum(axis=1), at_most=(-gains.T, slack), equal=(ones, [1]))
    return bool(gains.sum(axis=1) @ best > 1e-3)


def _maximin(payoff: Array) -> tuple[float, Array]:
    rows, columns = payoff.shape
    best = minimise(
        np.append(np.zeros(rows), -1),
        at_most=(np.hstack([-payoff.T, np.ones((columns, 1))]), np.zeros(columns)),
        equal=([np.append(np.ones(rows), 0)], [1]),
        free=1,
    )
    return best[-1], best[:-1]
