"""What the player sees happen at the card table."""

from typing import Literal, NamedTuple

from tiltyard.games.cards.rules.deck import Deck


class DeckCast(NamedTuple):
    deck: Deck


class RoundBegan(NamedTuple):
    number: int


class Surprised(NamedTuple):
    surprise: str
    deck: Deck  # the one that this round is dealt from


class AlmsGiven(NamedTuple):
    giver: int
    amount: int


class Opened(NamedTuple):
    amount: int


class Staked(NamedTuple):
    amount: int
    raised: bool


class Dealt(NamedTuple):
    hand: str  # the player's
    again: bool  # after three ties


class Swapped(NamedTuple):
    given: str
    drawn: str


class Revealed(NamedTuple):
    cards: tuple[str, str]
    sign: int  # 1: the player's card wins; -1: it loses; 0: a tie


class PotTaken(NamedTuple):
    winner: int
    stake: int
    chips: tuple[int, int]


class SuperOffered(NamedTuple):
    reason: Literal["asked", "invited", "broke"]


class SuperAnswered(NamedTuple):
    accepted: bool


class DebtShown(NamedTuple):
    dollars: int
