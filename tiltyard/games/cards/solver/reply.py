"""The best reply to a plan, by going through every hand that the foe could hold.

It shares only the information sets with the linear program, so it is an independent check.
"""

from collections.abc import Mapping
from typing import TypeVar

from tiltyard.games.cards.rules.deck import KINDS, compare, hands, remaining
from tiltyard.games.cards.solver.info_sets import KEEP, Deal, InfoSet, Plan

T = TypeVar("T")
Belief = Mapping[InfoSet, float]
"""The foe's possible information sets, with weights that need not add up to 1."""


def best_reply_gain(deal: Deal, plan: Plan) -> float:
    """The best reply's gain in stakes. A deal is worth 0, so this is the plan's exploitability."""
    return sum(
        chance * max(worths(deal, plan, InfoSet(hand, swapping=deal.with_swap)).values())
        for hand, chance in _shares(hands(deal.deck)).items()
    )


def worths(deal: Deal, plan: Plan, info_set: InfoSet) -> dict[str, float]:
    """Each move's worth in stakes, with the best play afterwards."""
    if not info_set.swapping:
        return _throw_worths(deal, plan, info_set, belief_at(deal, plan, info_set))
    draws = _shares(hands(remaining(deal.deck, info_set.hand), 1))
    return {
        given: sum(
            chance * max(worths(deal, plan, info_set.after_swap(given, drawn)).values())
            for drawn, chance in (draws if given else {KEEP: 1.0}).items()
        )
        for given in info_set.moves
    }


def belief_at(deal: Deal, plan: Plan, info_set: InfoSet) -> Belief:
    """The chances of the foe's information sets, given our cards, his plan and the ties so far."""
    unseen = remaining(deal.deck, info_set.hand + info_set.swapped)
    belief: dict[InfoSet, float] = {}
    for hand, chance in _shares(hands(unseen)).items():
        first = InfoSet(hand, swapping=True)
        draws = _shares(hands(remaining(unseen, hand), 1))
        for given, share in plan[first].items() if deal.with_swap else [(KEEP, 1.0)]:
            for drawn, luck in (draws if given else {KEEP: 1.0}).items():
                his = first.after_swap(given, drawn)
                belief[his] = belief.get(his, 0) + chance * share * luck
    for card in info_set.tied:
        belief = _after_tie(plan, belief, card)
    return _shares(belief)


def next_card(plan: Plan, belief: Belief) -> dict[str, float]:
    cards = dict.fromkeys(KINDS, 0.0)
    for his, weight in belief.items():
        for card, share in plan[his].items():
            cards[card] += weight * share
    return cards


def _throw_worths(deal: Deal, plan: Plan, info_set: InfoSet, belief: Belief) -> dict[str, float]:
    his_cards = next_card(plan, belief)
    found = {}
    for card in info_set.moves:
        worth = sum(weight * compare(card, his, deal.reverse) for his, weight in his_cards.items())
        tied = info_set.after_tie(card)
        if tied.moves:
            worth += max(_throw_worths(deal, plan, tied, _after_tie(plan, belief, card)).values())
        found[card] = worth
    return found


def _after_tie(plan: Plan, belief: Belief, card: str) -> dict[InfoSet, float]:
    return {
        his.after_tie(card): weight * share
        for his, weight in belief.items()
        if (share := plan[his].get(card, 0))
    }


def _shares(weights: Mapping[T, float]) -> dict[T, float]:
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items() if weight}
