"""What a bot sees at the card table."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tiltyard.bots.views import rules_values
from tiltyard.core.errors import Refusal
from tiltyard.games.cards.rules import state
from tiltyard.games.cards.rules.deck import KINDS


class CardsView(NamedTuple):
    legal_moves: tuple[str, ...]
    phase: str
    hand: str
    swapped: str
    tied: str
    deck: Mapping[str, int]  # This round is dealt from this deck.
    reversed: bool
    chips: tuple[int, int]  # The bot's own come first.
    stake: int
    in_super_game: bool
    # It has the last 60 throws, oldest first, each with the bot's card before the rival's.
    history: tuple[tuple[str, str], ...]
    rules: Mapping[str, Any]

    def _notation(self) -> str:
        return r"round|super|leave|accept|decline|keep|(open|bet) \d+|(throw|swap) [RPS]|pay [a-z]+"

    def _position(self) -> Refusal:
        return Refusal("phase '{phase}', hand '{hand}'", phase=self.phase, hand=self.hand)


def view_of(view: state.CardsView) -> CardsView:
    table, seat = view.table, view.seat
    return CardsView(
        view.legal_moves,
        table.phase,
        view.hand,
        view.swapped,
        table.tied,
        dict(zip(KINDS, table.deck_in_play, strict=True)),
        table.reversed,
        (table.chips[seat], table.chips[1 - seat]),
        table.stake,
        table.in_super,
        tuple((throw[seat], throw[1 - seat]) for throw in table.recent),
        rules_values(view.rules),
    )
