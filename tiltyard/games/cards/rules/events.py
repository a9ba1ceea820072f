"""What the player sees happen at the card table."""

from typing import Literal, NamedTuple

from tiltyard.games.cards.rules.deck import Deck


class DeckCast(NamedTuple):
    deck: Deck
    tag: str = "deck cast"


class RoundBegan(NamedTuple):
    number: int
    tag: str = "round began"


class Surprised(NamedTuple):
    surprise: str
    deck: Deck  # the one that this round is dealt from
    tag: str = "surprised"


class AlmsGiven(NamedTuple):
    giver: int
    amount: int
    tag: str = "alms given"


class Opened(NamedTuple):
    amount: int
    tag: str = "opened"


class Staked(NamedTuple):
    amount: int
    raised: bool
    tag: str = "staked"


class Dealt(NamedTuple):
    hand: str  # the player's
    again: bool  # after three ties
    tag: str = "dealt"


class Swapped(NamedTuple):
    given: str
    drawn: str
    tag: str = "swapped"


class Revealed(NamedTuple):
    cards: tuple[str, str]
    sign: int  # 1: the player's card wins; -1: it loses; 0: a tie
    tag: str = "revealed"


class PotTaken(NamedTuple):
    winner: int
    stake: int
    chips: tuple[int, int]
    tag: str = "pot taken"


class SuperOffered(NamedTuple):
    reason: Literal["asked", "invited", "broke"]
    tag: str = "super offered"


class SuperAnswered(NamedTuple):
    accepted: bool
    tag: str = "super answered"


class DebtShown(NamedTuple):
    dollars: int
    tag: str = "debt shown"
