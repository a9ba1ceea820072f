"""The knight's exact chances at cards against one who throws at random.

Such a rival's next card is as good as drawn from the cards that the knight has not seen.
"""

from functools import cache
from math import perm, prod
from statistics import fmean

from tiltyard.games.cards.rules.deck import (
    KINDS,
    Deck,
    compare,
    hands,
    make_ups,
    remaining,
    without,
)
from tiltyard.games.cards.rules.state import CardsView


@cache
def at_any_table(deck_size: int) -> float:
    """The mean win chance over all decks. A deck's three rotations have the same odds."""
    turned = (min((r, p, s), (p, s, r), (s, r, p)) for r, p, s in make_ups(deck_size))
    return fmean(map(with_deck, turned))


@cache
def with_deck(deck: Deck) -> float:
    """The chance to win a round with best play. Three ties bring a new deal with the same odds."""
    won = decided = 0.0
    for hand, ways in hands(deck).items():
        unseen = remaining(deck, hand)
        won += ways * max(_throws(hand, unseen, afresh=0).values())
        tying = prod(perm(n, hand.count(kind)) for kind, n in zip(KINDS, unseen, strict=True))
        decided += ways * (1 - tying / perm(sum(unseen), len(hand)))
    return won / decided


def by_throw(view: CardsView) -> dict[str, float]:
    return _throws(view.hand, _unseen(view), with_deck(view.table.deck_in_play))


def next_card(view: CardsView) -> dict[str, float]:
    unseen = _unseen(view)
    return {kind: count / sum(unseen) for kind, count in zip(KINDS, unseen, strict=True)}


def _unseen(view: CardsView) -> Deck:
    return remaining(view.table.deck_in_play, view.hand + 2 * view.table.tied)


def _throws(hand: str, unseen: Deck, afresh: float) -> dict[str, float]:
    chances = {}
    for card in dict.fromkeys(hand):
        beaten = sum(n for his, n in zip(KINDS, unseen, strict=True) if compare(card, his) > 0)
        tied, rest = unseen[KINDS.index(card)], without(hand, card)
        onward = afresh
        if tied and rest:
            onward = max(_throws(rest, remaining(unseen, card), afresh).values())
        chances[card] = (beaten + tied * onward) / sum(unseen)
    return chances
