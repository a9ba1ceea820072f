"""The record of a game, from which it can be replayed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

VERSION = 1
"""The version that new games are recorded under."""


class Record(NamedTuple):
    """A game's rules and all moves, chance's too, so it replays even if dice or bots change."""

    game: str
    rules: Mapping[str, Any]
    setup: Mapping[str, Any]  # what else the game needs, such as its fighters
    players: tuple[str, ...]  # by seat: "human" or an opponent's name
    seed: int
    started: int  # Unix time
    moves: tuple[str, ...] = ()
    coached: bool = False
    retried_at: int | None = None  # for a retry: how many of the moves come from the first try
    version: int = VERSION  # the version that it was written under; it never changes
