"""The card game's state, and the view that one seat has of it. Pairs are by seat."""

from typing import Literal, NamedTuple

from tiltyard.games.cards.rules.deck import Deck, stacked
from tiltyard.games.cards.rules.parameters import CardsRules

PLAYER, RIVAL = 0, 1
MEMORY = 60
"""How many past throws a view holds."""

Phase = Literal[
    "cast",  # Chance makes the deck.
    "lobby",  # The player is between rounds.
    "surprise",
    "offer",  # The Super Game awaits a yes or a no.
    "open",
    "bet",
    "deal",
    "swap",
    "draw",  # Chance replaces a swapped card.
    "throw",
    "debt",
    "over",
]
DEBTS = ("soul", "servitude", "relatives", "organs")


class Tally(NamedTuple):
    """The player's statistics."""

    won: int = 0
    lost: int = 0
    ties: int = 0
    best_pot: int = 0
    thrown: tuple[int, ...] = (0, 0, 0)  # Each kind of card has its count.
    faced: tuple[int, ...] = (0, 0, 0)

    @property
    def rounds(self) -> int:
        return self.won + self.lost


class TableState(NamedTuple):
    """The part of the state that both sides can see."""

    phase: Phase
    chips: tuple[int, int]
    deck: Deck
    surprise: str = ""  # This surprise is in force for the round, if any is.
    opening: int = 0
    stake: int = 0  # Each side has put so many chips in the pot.
    in_super: bool = False
    super_result: int = 0
    tied: str = ""  # These cards have tied in this deal, in this order.
    ending: str = ""
    tally: Tally = Tally()
    recent: tuple[tuple[str, str], ...] = ()  # These are the latest throws.

    @property
    def deck_in_play(self) -> Deck:
        name, _, kind = self.surprise.partition(" ")
        return stacked(sum(self.deck), kind) if name == "stacked" else self.deck

    @property
    def reversed(self) -> bool:
        return self.surprise == "reversed"


class CardsState(NamedTuple):
    table: TableState
    seat: int = PLAYER  # This seat's part of a deal, swap or throw comes next.
    hands: tuple[str, str] = ("", "")
    swapped: tuple[str, str] = ("", "")  # These cards were given up in the Super Game.
    pending: str = ""  # The player's throw waits here until the rival has made his.


class CardsView(NamedTuple):
    rules: CardsRules
    seat: int
    table: TableState
    hand: str
    swapped: str
    legal_moves: tuple[str, ...]  # There are none when it is not this seat's turn.
