"""The record of a game, from which it can be replayed."""

import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

VERSION = 2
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
    branch: str = ""  # It tells this game from another that went on from the same beginning.
    shared: bool = False  # The game came from somebody else, so it is not this player's own.
    coach_hidden: bool = False  # The coach was seen, but then sent away.

    @property
    def identity(self) -> str:
        """It is the same after any move, and in every tab, export and import."""
        beginning = (self.game, self.seed, self.started, self.players, self.retried_at, self.branch)
        return f"{zlib.crc32(ascii(beginning).encode()):08x}{self.started:x}"

    @property
    def is_coach_on(self) -> bool:
        return self.coached and not self.coach_hidden

    def branched(self) -> "Record":
        """The same game under a new identity, for a copy that has parted from its original."""
        parting = ascii((self.branch, self.moves)).encode()
        return self._replace(branch=f"{zlib.crc32(parting):08x}")
