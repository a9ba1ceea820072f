"""The tavern's gamblers, and the knight's exact chances against them.

A gambler throws the card that he likes whenever he holds one, and otherwise any at random.
"""

from collections import defaultdict
from functools import cache

from tiltyard.games.cards.rules.deck import KINDS, Deck, compare, hands, remaining, without
from tiltyard.games.cards.rules.state import CardsView

Belief = dict[str, float]
"""The hands that the gambler may hold, each with its weight."""


def throws(hand: str, likes: str) -> dict[str, float]:
    if likes in hand:
        return {likes: 1.0}
    return {card: hand.count(card) / len(hand) for card in dict.fromkeys(hand)}


@cache
def with_deck(deck: Deck, likes: str, peeks: bool) -> float:
    """The chance to win a round with the best throws. Three ties bring a new deal."""
    chance = 0.5
    for _better in range(12):  # Each pass counts one more new deal; the rest is below 1e-12.
        won = total = 0.0
        for hand, ways in hands(deck).items():
            his = {one: float(n) for one, n in hands(remaining(deck, hand)).items()}
            for belief in ({one: n} for one, n in his.items()) if peeks else [his]:
                won += ways * max(_wins(hand, belief, likes, chance).values())
                total += ways * sum(belief.values())
        chance = won / total
    return chance


def belief_of(view: CardsView, likes: str, seen: str) -> Belief:
    """The gambler's possible hands, given his throws so far. `seen` is his hand, if it is known."""
    if seen:
        return {seen: 1.0}
    unseen = remaining(view.table.deck, view.hand + view.table.tied)
    belief = {one: float(ways) for one, ways in hands(unseen).items()}
    for card in view.table.tied:
        belief = _after_throwing(belief, card, likes)
    return {hand: weight / sum(belief.values()) for hand, weight in belief.items()}


def by_throw(view: CardsView, likes: str, seen: str) -> dict[str, float]:
    afresh = with_deck(view.table.deck, likes, bool(seen))
    return _wins(view.hand, belief_of(view, likes, seen), likes, afresh)


def next_card(belief: Belief, likes: str) -> dict[str, float]:
    return {card: sum(_after_throwing(belief, card, likes).values()) for card in KINDS}


def _after_throwing(belief: Belief, card: str, likes: str) -> Belief:
    left: Belief = defaultdict(float)
    for hand, weight in belief.items():
        if share := throws(hand, likes).get(card):
            left[without(hand, card)] += weight * share
    return left


def _wins(hand: str, belief: Belief, likes: str, afresh: float) -> dict[str, float]:
    """For each card, the weight of the gambler's hands against which the round is won."""
    coming, wins = next_card(belief, likes), {}
    for card in dict.fromkeys(hand):
        wins[card] = sum(weight for his, weight in coming.items() if compare(card, his) > 0)
        if coming[card] and (rest := without(hand, card)):
            tied = _after_throwing(belief, card, likes)
            wins[card] += max(_wins(rest, tied, likes, afresh).values())
        else:
            wins[card] += coming[card] * afresh
    return wins
