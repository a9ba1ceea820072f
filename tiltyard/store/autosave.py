"""Saves one game while it is played. A disk failure never stops the game."""

import time
from collections.abc import Callable

from tiltyard.core.errors import Refusal
from tiltyard.core.game import Result
from tiltyard.core.record import Record
from tiltyard.store.saves import Saves

_RETRY_FACTOR = 20
"""A retry waits this many times as long as the failure took, so a lock cannot stall play."""


class Autosave:
    def __init__(
        self, saves: Saves, record: Record, game_id: int | None, warn: Callable[[Refusal], None]
    ) -> None:
        """`game_id` is None for a game that is not among the saves yet."""
        self.game_id, self._saves, self._warn = game_id, saves, warn
        self.written = record  # The game was last saved so, if it has an ID.
        self._has_failed = False
        self._retry_at = 0.0

    def is_saved(self, record: Record) -> bool:
        return self.game_id is not None and record == self.written

    def save(self, record: Record, result: Result | None, is_final: bool) -> None:
        """Writes all the moves that are not saved yet, so a temporary failure loses none."""
        began = time.monotonic()
        if self.is_saved(record) or (began < self._retry_at and not is_final):
            return
        try:
            self._write(record, result)
        except Refusal as cause:
            now = time.monotonic()
            self._retry_at = now + _RETRY_FACTOR * (now - began)
            if not self._has_failed:
                self._warn(Refusal("Play goes on, but cannot be saved. {cause}", cause=cause))
            self._has_failed = True

    def _write(self, record: Record, result: Result | None) -> None:
        if self.game_id is None:
            self.game_id = self._saves.add(record, result)
        elif not self._update(self.game_id, record, result) and record.moves != self.written.moves:
            self.game_id = self._saves.add(record := record.branched(), result)
            forked = Refusal(
                "This game has gone on in another window, or its file has been replaced. "
                "Here it goes on as game {id}.",
                id=self._saves.label(self.game_id, record),
            )
            self._warn(forked)
        self.written = record

    def _update(self, game_id: int, record: Record, result: Result | None) -> bool:
        """Updates the saved game. Returns False, and leaves it alone, if it has diverged."""
        if self._saves.update(game_id, record, len(self.written.moves), result):
            return True
        # Ctrl-C right after a commit looks like a second window, so the moves may be this one's.
        is_ours = self._saves.moves(game_id) == record.moves
        return is_ours and self._saves.update(game_id, record, len(record.moves), result)
