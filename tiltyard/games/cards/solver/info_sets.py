"""One deal as a game of its own, and its information sets, where a side must choose.

The stake only scales a deal's payoff, and the deal is the same for both sides, so it is worth 0.
The new deal that follows three ties is then worth 0 too.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from tiltyard.games.cards.rules.deck import HAND_SIZE, Deck, hands, in_order, remaining, without
from tiltyard.games.cards.rules.state import CardsView

KEEP = ""


class Deal(NamedTuple):
    deck: Deck
    reverse: bool = False
    with_swap: bool = False


class InfoSet(NamedTuple):
    """All that a side knows. A move here is a card: to throw, or to give up (or KEEP)."""

    hand: str  # It has all three cards, even those that have tied.
    swapped: str = KEEP
    tied: str = ""
    swapping: bool = False

    @property
    def moves(self) -> list[str]:
        left = self.hand
        for card in self.tied:
            left = without(left, card)
        return [*([KEEP] if self.swapping else []), *dict.fromkeys(left)]

    def after_tie(self, card: str) -> "InfoSet":
        return self._replace(tied=self.tied + card)

    def after_swap(self, given: str, drawn: str) -> "InfoSet":
        return InfoSet(in_order(without(self.hand, given) + drawn) if given else self.hand, given)


Sequence = tuple[InfoSet, str]
"""A move at an information set."""
Plan = Mapping[InfoSet, Mapping[str, float]]
"""A strategy: the chance of each move at each information set."""


def deal_of(view: CardsView) -> Deal:
    return Deal(view.table.deck_in_play, view.table.reversed, view.table.in_super)


def info_set_of(view: CardsView) -> InfoSet:
    tied = view.table.tied
    return InfoSet(in_order(view.hand + tied), view.swapped, tied, view.table.phase == "swap")


def move_at(info_set: InfoSet, card: str) -> str:
    """Returns the move for this card in the game's notation."""
    if info_set.swapping:
        return f"swap {card}" if card else "keep"
    return f"throw {card}"


def info_sets(deal: Deal) -> dict[InfoSet, list[Sequence]]:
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
