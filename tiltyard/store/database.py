"""The SQLite file of saved games: making it, opening it, and saying why that failed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from tiltyard.core.errors import Refusal
from tiltyard.store.files import blamed_on, check_version

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Tilt")
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    head TEXT NOT NULL,   -- the record as JSON, without its moves
    own_seat INTEGER,     -- the one person's seat; NULL if none or two played
    touched REAL NOT NULL,
    result TEXT           -- from the first seat's side; NULL while unfinished
);
CREATE INDEX unfinished ON games (touched) WHERE result IS NULL;
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
PRAGMA journal_mode = WAL;
"""


def connect(path: str) -> sqlite3.Connection:
    """Open the file, making it if there is none. One that is not ours is left untouched."""
    if not os.path.exists(path):
        _create(path)
    if os.path.getsize(path) == 0:
        raise Refusal("the file is empty; move it away to start a new history")
    try:
        return _checked(sqlite3.connect(path, timeout=5))
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            raise
    # Even reading makes a file beside a WAL database, unless it is declared frozen.
    from pathlib import Path

    return _checked(sqlite3.connect(f"{Path(path).absolute().as_uri()}?immutable=1", uri=True))


@contextmanager
def explained(path: str) -> Iterator[None]:
    """Turn the failures of the disk and of SQLite into refusals that name the file."""
    with blamed_on(path):
        try:
            yield
        except sqlite3.Error as error:
            raise _cause(error) from error


def _create(path: str) -> None:
    """The file appears whole or not at all, so a kill cannot leave an empty one behind."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with closing(sqlite3.connect(draft)) as connection:
            connection.executescript("PRAGMA synchronous = OFF;" + _SCHEMA)
        try:
            os.link(draft, path)  # Unlike a rename, it cannot replace another game's new file.
        except OSError:
            if not os.path.exists(path):  # This disk has no hard links.
                os.rename(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _checked(connection: sqlite3.Connection) -> sqlite3.Connection:
    try:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        check_version(max(version, 1), VERSION)
        if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise _damaged()
        # In WAL mode a commit then survives a killed process without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    return connection


def _damaged() -> Refusal:
    return Refusal("the file of saved games is damaged; move it away to start a new history")


def _cause(error: sqlite3.Error) -> Refusal:
    known = {
        sqlite3.SQLITE_FULL: Refusal("the disk is full"),
        sqlite3.SQLITE_IOERR: Refusal("the disk is full or failing"),
        sqlite3.SQLITE_READONLY: Refusal("the disk is read-only"),
        sqlite3.SQLITE_CANTOPEN: Refusal("permission is denied"),
        sqlite3.SQLITE_BUSY: Refusal("another program keeps the file locked"),
    }
    return known.get(getattr(error, "sqlite_errorcode", 0) & 0xFF) or _damaged()
