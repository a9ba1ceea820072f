"""Keeps the saved games and the product's own files in step with the browser's storage.

That storage is a table of texts. A row is never changed: saving adds a row under a new key, and
drops the old one. If two tabs go on from the same row, both games therefore survive.
"""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, get_args

from tiltyard.core.errors import Refusal
from tiltyard.core.game import Result
from tiltyard.core.record import Record
from tiltyard.store.files import blamed_on, check_version
from tiltyard.store.home import home
from tiltyard.store.record_file import from_json, to_json
from tiltyard.store.saves import Saves

VERSION = 1
Entry = int | str
"""A game's ID in this tab, or a file's name."""
KeptFile = Literal["settings.json", "tips.txt", "kit.csv", "spare.csv", "bot.py"]
"""The files of the home folder that are stored. Any other lasts only as long as the tab."""


class Mirror(Saves):
    def __init__(self, warn: Callable[[Refusal], None]) -> None:
        super().__init__()
        os.makedirs(home(), exist_ok=True)
        self._warn = warn
        self._keys: dict[Entry, str] = {}  # Each entry is held by the row with this key.
        self._files: dict[str, bytes] = {}  # Each file had this content when it was last stored.
        self._unstored: set[int] = set()
        self._deleted: list[str] = []  # The rows with these keys held games that are now deleted.
        self._ids: dict[str, int] = {}  # The keys are the games' identities.
        # These are the moves of the games that were played in this tab.
        self._played: dict[int, tuple[str, ...]] = {}

    def add(
        self, record: Record, result: Result | None = None, touched: float | None = None
    ) -> int:
        self._unstored.add(game_id := self._added(record, result, touched))
        return game_id

    def update(
        self, game_id: int, record: Record, saved: int, result: Result | None, touch: bool = True
    ) -> bool:
        if is_updated := super().update(game_id, record, saved, result, touch):
            self._unstored.add(game_id)
            self._played[game_id] = record.moves
        return is_updated

    def moves(self, game_id: int) -> tuple[str, ...]:
        """A game's row is rewritten at every move, and a long one is slow to read back."""
        return self._played.get(game_id) or super().moves(game_id)

    def delete(self, game_id: int) -> None:
        self._deleted += filter(None, [self._keys.pop(game_id, None)])
        self._unstored.discard(game_id)
        self._forget(game_id)

    def label(self, game_id: int, record: Record | None) -> str:
        """Each tab numbers the games in its own way, so the player sees their identities."""
        return record.identity[:4] if record else ""

    def find(self, identity: str) -> int | None:
        return self._ids.get(identity)

    def take(self, added: Mapping[str, str], dropped: Collection[str]) -> None:
        """Takes in what other tabs have stored. A row that cannot be read is left alone."""
        if not added and not dropped:
            return
        faults, replaced = [], {}
        with self.transaction():
            for entry in [entry for entry, key in self._keys.items() if key in dropped]:
                del self._keys[entry]
                if isinstance(entry, int) and entry not in self._unstored:
                    replaced[self._forget(entry)] = entry
            for key in sorted(added):
                try:
                    self._keys[self._restored(added[key], replaced)] = key
                except Refusal as cause:
                    faults.append(cause)
        if faults:
            self._warn(Refusal("Something stored here cannot be opened: {cause}.", cause=faults[0]))

    def changes(self) -> tuple[dict[str, str], list[str]]:
        """Returns the rows to add and the keys to drop, again each time until `mark_stored`."""
        rows: dict[Entry, dict[str, Any]] = {}
        for game_id in self._unstored:
            [(result, touched)] = self._query(
                "SELECT result, touched FROM games WHERE id = ?", game_id
            )
            record = to_json(self.load(game_id))
            rows[game_id] = {"record": record, "result": result, "touched": touched}
        self._offered_files = files = _own_files()
        for name in (name for name in files if files[name] != self._files.get(name)):
            rows[name] = {"file": name, "text": files[name].decode(errors="surrogateescape")}
        # A key begins with the order in which games are listed, or in which files replace others.
        self._offered = {entry: f"{self._order(entry):020}-{os.urandom(8).hex()}" for entry in rows}
        added = {
            self._offered[entry]: json.dumps({"version": VERSION, **row})
            for entry, row in rows.items()
        }
        return added, [*self._deleted, *(self._keys[one] for one in rows if one in self._keys)]

    def mark_stored(self) -> None:
        self._keys |= self._offered
        self._files, self._unstored, self._deleted = self._offered_files, set(), []

    def _connect(self) -> sqlite3.Connection:
        """This tab's database is only a working copy of the rows, so it needs no safe writing."""
        connection = super()._connect()
        connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
        return connection

    def _order(self, entry: Entry) -> int:
        if isinstance(entry, int) and entry in self._keys:
            with suppress(ValueError):
                return int(self._keys[entry].partition("-")[0])
        return time.time_ns() // 10**6 * 10**6 + (entry if isinstance(entry, int) else 0)

    def _restored(self, text: str, replaced: Mapping[str, int]) -> Entry:
        """Loads a row. A game whose row was replaced keeps its ID, as a page may be showing it."""
        try:
            row = json.loads(text)
            check_version(row["version"], VERSION)
            if "file" in row:
                if (name := row["file"]) in get_args(KeptFile):
                    self._files[name] = row["text"].encode(errors="surrogateescape")
                    with blamed_on(name):
                        Path(home(), name).write_bytes(self._files[name])
                return str(name)
            record = from_json(row["record"])
            return self._added(
                record, row["result"], float(row["touched"]), replaced.get(record.identity)
            )
        except Refusal:
            raise
        except (ValueError, TypeError, KeyError, AttributeError):
            raise Refusal("this is not a Tiltyard record") from None

    def _added(
        self,
        record: Record,
        result: Result | None,
        touched: float | None,
        game_id: int | None = None,
    ) -> int:
        while record.identity in self._ids:  # Two tabs have continued the same game.
            record, game_id = record.branched(), None
        self._ids[record.identity] = game_id = self._insert(record, result, touched, game_id)
        return game_id

    def _forget(self, game_id: int) -> str:
        """Takes the game out of this tab's own database, and returns its identity."""
        super().delete(game_id)
        self._played.pop(game_id, None)
        identity = next(one for one, found in self._ids.items() if found == game_id)
        del self._ids[identity]
        return identity


def _own_files() -> dict[str, bytes]:
    paths = (Path(home(), name) for name in get_args(KeptFile))
    return {path.name: path.read_bytes() for path in paths if path.is_file()}
