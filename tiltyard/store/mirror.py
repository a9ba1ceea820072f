"""Keeps the saved games and the product's own files in step with the browser's storage.

That storage is a table of texts. A row is never changed: saving adds a row under a new key, and
drops the old one. If two tabs go on from the same row, both games therefore survive.
"""

import json
import os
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
Thing = int | str
"""A game's ID in this tab, or a file's name."""
KeptFile = Literal["settings.json", "tips.txt", "kit.csv", "spare.csv", "bot.py"]
"""The files of the home folder that are stored. Any other lasts only as long as the tab."""


class Mirror(Saves):
    def __init__(self, warn: Callable[[Refusal], None]) -> None:
        super().__init__()
        os.makedirs(home(), exist_ok=True)
        self._warn = warn
        self._keys: dict[Thing, str] = {}  # the row that holds each thing
        self._files: dict[str, bytes] = {}  # as they are in their rows
        self._unstored: dict[int, tuple[Record, Result | None]] = {}

    def add(self, record: Record, result: Result | None = None) -> int:
        self._unstored[game_id := super().add(record, result)] = (record, result)
        return game_id

    def update(self, game_id: int, record: Record, saved: int, result: Result | None) -> None:
        super().update(game_id, record, saved, result)
        self._unstored[game_id] = (record, result)

    def find(self, seed: int, started: int) -> int | None:
        """The game that began so. IDs will not do for this, as each tab has its own."""
        pattern = f'*"seed": {seed},*"started": {started},*'
        rows = self._query("SELECT id FROM games WHERE head GLOB ? ORDER BY touched DESC", pattern)
        return rows[0][0] if rows else None

    def take(self, added: Mapping[str, str], dropped: Collection[str]) -> None:
        """Follows what other tabs have stored. A row that cannot be read is left alone."""
        for thing in [thing for thing, key in self._keys.items() if key in dropped]:
            del self._keys[thing]
            if isinstance(thing, int) and thing not in self._unstored:
                with self._transaction() as database:
                    database.execute("DELETE FROM moves WHERE game_id = ?", (thing,))
                    database.execute("DELETE FROM games WHERE id = ?", (thing,))
        faults = []
        for key in sorted(added):
            try:
                self._keys[self._restored(added[key])] = key
            except Refusal as cause:
                faults.append(cause)
        if faults:
            self._warn(Refusal("Something stored here cannot be opened: {cause}.", cause=faults[0]))

    def changes(self) -> tuple[dict[str, str], list[str]]:
        """The rows to add and the keys to drop. They are offered again until `mark_stored`."""
        rows: dict[Thing, dict[str, Any]] = {
            game_id: {"record": to_json(record), "result": result, "touched": time.time()}
            for game_id, (record, result) in self._unstored.items()
        }
        self._offered_files = files = _own_files()
        for name in (name for name in files if files[name] != self._files.get(name)):
            rows[name] = {"file": name, "text": files[name].decode(errors="surrogateescape")}
        # A key begins with the order in which games are listed, or in which files replace others.
        self._offered = {thing: f"{self._order(thing):020}-{os.urandom(8).hex()}" for thing in rows}
        added = {
            self._offered[thing]: json.dumps({"version": VERSION, **row})
            for thing, row in rows.items()
        }
        return added, [self._keys[thing] for thing in rows if thing in self._keys]

    def mark_stored(self) -> None:
        self._keys |= self._offered
        self._files, self._unstored = self._offered_files, {}

    def _order(self, thing: Thing) -> int:
        if isinstance(thing, int) and thing in self._keys:
            with suppress(ValueError):
                return int(self._keys[thing].partition("-")[0])
        return time.time_ns() // 10**6 * 10**6 + (thing if isinstance(thing, int) else 0)

    def _restored(self, text: str) -> Thing:
        try:
            row = json.loads(text)
            check_version(row["version"], VERSION)
            if "file" in row:
                if (name := row["file"]) in get_args(KeptFile):
                    self._files[name] = row["text"].encode(errors="surrogateescape")
                    with blamed_on(name):
                        Path(home(), name).write_bytes(self._files[name])
                return str(name)
            touched = float(row["touched"])
            game_id = super().add(from_json(row["record"]), row["result"])
        except Refusal:
            raise
        except (ValueError, TypeError, KeyError, AttributeError):
            raise Refusal("this is not a Tiltyard record") from None
        with self._transaction() as database:
            database.execute("UPDATE games SET touched = ? WHERE id = ?", (touched, game_id))
        return game_id


def _own_files() -> dict[str, bytes]:
    paths = (Path(home(), name) for name in get_args(KeptFile))
    return {path.name: path.read_bytes() for path in paths if path.is_file()}
