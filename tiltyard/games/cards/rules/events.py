"""What the player sees happen at the card table."""

from typing import Literal, NamedTuple

from tiltyard.games.cards.rules.deck import Deck


class DeckCast(NamedTuple):
    deck: Deck
    tag: Literal["deck cast"] = "deck cast"


class RoundBegan(NamedTuple):
    number: int
    tag: Literal["round began"] = "round began"


class Surprised(NamedTuple):
    surprise: str
    deck: Deck  # This round is dealt from it.
    tag: Literal["surprised"] = "surprised"


class AlmsGiven(NamedTuple):
    giver: int
    amount: int
    tag: Literal["alms given"] = "alms given"


class Opened(NamedTuple):
    amount: int
    tag: Literal["opened"] = "opened"


class Staked(NamedTuple):
    amount: int
    raised: bool
    tag: Literal["staked"] = "staked"


class Dealt(NamedTuple):
    hand: str  # It is the player's.
    again: bool  # Three ties bring a new deal.
    tag: Literal["dealt"] = "dealt"


class Swapped(NamedTuple):
    given: str
    drawn: str
    tag: Literal["swapped"] = "swapped"


class Revealed(NamedTuple):
    cards: tuple[str, str]
    sign: int  # It is 1 if the player's card wins, -1 if it loses, and 0 for a tie.
    tag: Literal["revealed"] = "revealed"


class PotTaken(NamedTuple):
    winner: int
    stake: int
    chips: tuple[int, int]
    tag: Literal["pot taken"] = "pot taken"


class SuperOffered(NamedTuple):
    reason: Literal["asked", "invited", "broke"]
    tag: Literal["super offered"] = "super offered"


class SuperAnswered(NamedTuple):
    accepted: bool
    tag: Literal["super answered"] = "super answered"


class DebtShown(NamedTuple):
    dollars: int
    tag: Literal["debt shown"] = "debt shown"


CardEvent = DeckCast | Dealt | Swapped | Revealed
MoneyEvent = AlmsGiven | Opened | Staked | PotTaken | DebtShown
Event = CardEvent | MoneyEvent | RoundBegan | Surprised | SuperOffered | SuperAnswered
