"""One choice in a list, as the player reads it."""

from collections.abc import Sequence
from typing import NamedTuple


class Preview(NamedTuple):
    """One way in which a choice can go."""

    chance: float = 1
    taken: int = 0  # The knight loses so many lives, or in a duel so much health.
    dealt: int = 0
    stamina: int = 0  # This is the change in his might, or in a duel his stamina.
    gold: int = 0


class Offer(NamedTuple):
    move: str
    label: str
    terms: str
    disabled_reason: str = ""
    is_risky: bool = False  # whether the choice may end the run
    previews: Sequence[Preview] = ()  # A duel's are for a tell that is true.
