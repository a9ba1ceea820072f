"""A deal's equilibrium, as a sequence-form linear program (Koller, Megiddo and von Stengel).

A variable is the weight with which a side reaches an information set and makes a move there. Flow
is conserved from one set to the next, and the payoff is bilinear in the two sides' weights.
"""

from collections import defaultdict
from itertools import permutations
from math import perm, prod

import numpy as np

from tiltyard.games.cards.rules.deck import HAND_SIZE, KINDS, compare, hands, remaining
from tiltyard.games.cards.solver.info_sets import KEEP, Deal, InfoSet
from tiltyard.solving.arrays import Array
from tiltyard.solving.linear import minimise

Sequence = tuple[InfoSet, str]


def equilibrium_weights(deal: Deal) -> dict[InfoSet, dict[str, float]]:
    """The move weights at each information set: all zero if the equilibrium never reaches it."""
    parents = _parents(deal)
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
    weights = np.where(best > 1e-10, best, 0).tolist()
    return {
        info_set: {move: weights[column[info_set, move]] for move in info_set.moves}
        for info_set in parents
    }


def _parents(deal: Deal) -> dict[InfoSet, list[Sequence]]:
    """Returns each information set with the moves that lead to it.

    Two ways to one hand and one discard tell the same about the foe's cards, so they share a set.
    """
    parents: defaultdict[InfoSet, list[Sequence]] = defaultdict(list)
    for hand in hands(deal.deck):
        first = InfoSet(hand, swapping=deal.with_swap)
        parents[first] = []
        for given in first.moves if deal.with_swap else ():
            for drawn in hands(remaining(deal.deck, hand), 1) if given else [KEEP]:
                parents[first.after_swap(given, drawn)].append((first, given))
    for ties in range(HAND_SIZE - 1):
        for info_set in [one for one in parents if not one.swapping and len(one.tied) == ties]:
            for card in info_set.moves:
                parents[info_set.after_tie(card)].append((info_set, card))
    return parents


def _payoff(deal: Deal, sequences: list[Sequence]) -> Array:
    """The payoff matrix: the row's gain from the column, times the chance of one card order."""
    payoff = np.zeros((len(sequences), len(sequences)))
    by_ties = defaultdict(list)
    for index, (info_set, card) in enumerate(sequences):
        if not info_set.swapping:
            by_ties[info_set.tied].append((index, info_set.hand + info_set.swapped, card))
    for throws in by_ties.values():
        for row, mine, card in throws:
            for column, his, answer in throws:
                seen = mine + his
                ways = prod(perm(n, seen.count(k)) for k, n in zip(KINDS, deal.deck, strict=True))
                chance = ways / perm(sum(deal.deck), len(seen))
                payoff[row, column] = compare(card, answer, deal.reverse) * chance
    # The matrix is scaled up: HiGHS drops entries under 1e-9, which a lopsided deck can have.
    return payoff * 1e4
