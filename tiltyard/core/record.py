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
    setup: Mapping[str, Any]  # This has all else that the game needs, such as its fighters.
    players: tuple[str, ...]  # Each seat has "human" or an opponent's name.
    seed: int
    started: int  # This is in Unix time.
    moves: tuple[str, ...] = ()
    coached: bool = False
    retried_at: int | None = None  # In a retry, so many of the moves come from the first try.
    version: int = VERSION  # The record was written under this version, which never changes.
    branch: str = ""  # This tells apart games that went on differently from one beginning.
    shared: bool = False  # The game came from somebody else.
    coach_hidden: bool = False  # The coach was on, and was then switched off.

    @property
    def identity(self) -> str:
        """A name for the game that no move changes. Every tab, export and import gives the same."""
        beginning = (self.game, self.seed, self.started, self.players, self.retried_at, self.branch)
        return f"{zlib.crc32(ascii(beginning).encode()):08x}{self.started:x}"

    @property
    def is_coach_on(self) -> bool:
        return self.coached and not self.coach_hidden

    def branched(self) -> "Record":
        """Returns the game under a new identity, for a copy whose moves left the original's."""
        checksum = zlib.crc32(ascii((self.branch, self.moves)).encode())
        return self._replace(branch=f"{checksum:08x}")
