"""What is kept of a game."""

from collections.abc import Mapping
from typing import Any, NamedTuple

VERSION = 1
"""The version that new games are recorded under."""


class Record(NamedTuple):
    """Rules and every move, chance's too: it replays even after the dice or an opponent change."""

    game: str
    rules: Mapping[str, Any]
    setup: Mapping[str, Any]  # what else the game needs, such as the duel's fighters
    players: tuple[str, ...]  # by seat: "human" or an opponent's name
    seed: int
    started: int  # Unix time
    moves: tuple[str, ...] = ()
    coached: bool = False
    retried_at: int | None = None  # for a retry: how many of the moves come from the first try
    version: int = VERSION  # The one that it was written under; it never changes afterwards.
