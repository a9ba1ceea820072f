"""The protocol of a bot's view. Each game's `bots.py` defines its own view, in plain units."""

from functools import lru_cache
from typing import Any, Protocol

from tiltyard.core.errors import Refusal
from tiltyard.core.rules import Rules


class View(Protocol):
    @property
    def legal_moves(self) -> tuple[str, ...]: ...

    def _position(self) -> Refusal:
        """Names the position in a message. It is private because views are public types."""

    def _notation(self) -> str:
        """A pattern for all of a player's moves, which tells them from debugging output."""


@lru_cache(maxsize=8)
def rules_values(rules: Rules) -> dict[str, Any]:
    return rules.values()
