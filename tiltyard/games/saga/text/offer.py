"""One choice in a list, as the player reads it."""

from typing import NamedTuple


class Offer(NamedTuple):
    move: str
    label: str
    terms: str
    disabled_reason: str = ""
    is_risky: bool = False  # whether the choice may end the run
