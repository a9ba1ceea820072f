"""Cards, hands and decks. A hand is a string in R, P, S order; a deck is three counts."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod

KINDS = "RPS"
HAND_SIZE = 3
MIN_DECK = 2 * HAND_SIZE + 2  # Each side needs a hand, and a card for the Super Game's swap.
MAX_DECK = 100

Deck = tuple[int, int, int]


def compare(mine: str, theirs: str, reverse: bool = False) -> int:
    """1 if my card wins, -1 if it loses, 0 for a tie."""
    sign = (0, 1, -1)[(KINDS.index(mine) - KINDS.index(theirs)) % 3]
    return -sign if reverse else sign


def in_order(cards: str) -> str:
    return "".join(sorted(cards, key=KINDS.index))


def without(hand: str, card: str) -> str:
    return hand.replace(card, "", 1)


def remaining(deck: Deck, taken: str) -> Deck:
    return deck[0] - taken.count("R"), deck[1] - taken.count("P"), deck[2] - taken.count("S")


@lru_cache(maxsize=1024)
def hands(deck: Deck, size: int = HAND_SIZE) -> Mapping[str, int]:
    """Every hand that a shuffled deck can give, with the number of ways to draw it."""
    ways = {
        "".join(hand): prod(comb(n, hand.count(kind)) for kind, n in zip(KINDS, deck, strict=True))
        for hand in combinations_with_replacement(KINDS, size)
    }
    return {hand: count for hand, count in ways.items() if count}


def make_ups(size: int) -> list[Deck]:
    """Every deck of this size with at least one card of each kind."""
    return [
        (rock, paper, size - rock - paper)
        for rock in range(1, size - 1)
        for paper in range(1, size - rock)
    ]


def stacked(size: int, kind: str) -> Deck:
    """Returns a deck that is 70% one kind (21 of 30). The other two kinds share the rest."""
    many = min(round(0.7 * size), size - 2)
    counts = [(size - many + 1) // 2, (size - many) // 2]
    counts.insert(KINDS.index(kind), many)
    return counts[0], counts[1], counts[2]
