"""A deal's equilibrium, as a sequence-form linear program (Koller, Megiddo and von Stengel).

A variable is the weight with which a side reaches an information set and makes a move there. Flow
is conserved from one set to the next, and the payoff is bilinear in the two sides' weights.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import permutations
from math import perm, prod

import numpy as np

from tiltyard.games.cards.rules.deck import KINDS, compare
from tiltyard.games.cards.solver.info_sets import Deal, Sequence, info_sets
from tiltyard.solving.arrays import Array
from tiltyard.solving.linear import minimise


def equilibrium_weights(deal: Deal) -> list[float]:
    """The weight of each move at each information set, in the order of `info_sets`. A set's
    weights are all zero if the equilibrium never reaches it."""
    parents = info_sets(deal)
    sequences = [(info_set, move) for info_set in parents for move in info_set.moves]
    column = {sequence: index for index, sequence in enumerate(sequences)}
    flow, inflow = np.zeros((len(parents), len(sequences))), np.zeros(len(parents))
    for row, (info_set, sources) in enumerate(parents.items()):
        flow[row, [column[info_set, move] for move in info_set.moves]] = 1
        flow[row, [column[source] for source in sources]] = -1
        inflow[row] = 0 if sources else len(set(permutations(info_set.hand)))
    # The variables are our weights, and a bound on the foe's gain from each information set.
    best = minimise(
        np.concatenate([np.zeros(len(sequences)), inflow]),
        at_most=(np.hstack([_payoff(deal, sequences), -flow.T]), np.zeros(len(sequences))),
        equal=(np.hstack([flow, np.zeros((len(parents), len(parents)))]), inflow),
        free=len(parents),
    )
    weights: list[float] = np.where(best > 1e-10, best, 0).tolist()
    return weights[: len(sequences)]


def _payoff(deal: Deal, sequences: list[Sequence]) -> Array:
    """The payoff matrix: the row's gain from the column, times the chance of one card order."""

    @cache
    def chance(seen: str) -> float:
        ways = prod(perm(n, seen.count(k)) for k, n in zip(KINDS, deal.deck, strict=True))
        return ways / perm(sum(deal.deck), len(seen))

    sign = cache(partial(compare, reverse=deal.reverse))
    payoff = np.zeros((len(sequences), len(sequences)))
    by_ties = defaultdict(list)
    for index, (info_set, card) in enumerate(sequences):
        if not info_set.swapping:
            by_ties[info_set.tied].append((index, info_set.hand + info_set.swapped, card))
    for throws in by_ties.values():
        for row, mine, card in throws:
            for column, his, answer in throws:
                payoff[row, column] = sign(card, answer) * chance(mine + his)
    # The matrix is scaled up: HiGHS drops entries under 1e-9, which a lopsided deck can have.
    return payoff * 1e4
