"""The SQLite file of saved games: creating it, opening it, and explaining its errors."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from tiltyard.core.errors import Refusal
from tiltyard.store.files import backup_name, blamed_on, check_version

VERSION = 1
SYNCHRONOUS = "EXTRA"  # With this, a commit outlasts a power cut.
_APPLICATION_ID = int.from_bytes(b"Tilt")
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    head TEXT NOT NULL,   -- the record as JSON, without its moves
    own_seat INTEGER,     -- the one person's seat; NULL if none or two played, or somebody else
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
"""


def connect(path: str) -> sqlite3.Connection:
    """Opens the file for writing, and creates it if need be. Another program's file is refused."""
    if not os.path.exists(path):
        _create(path)
    if not os.access(path, os.W_OK):  # SQLite would leave read-only log files beside it.
        raise Refusal("the file is read-only")
    connection = _checked(path, sqlite3.connect(path, timeout=5))
    # This merges in the write-ahead log, where earlier releases kept the latest moves.
    with suppress(sqlite3.OperationalError):  # Such a release may still have the file open.
        connection.execute("PRAGMA journal_mode = DELETE")
    connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
    return connection


def connect_read_only(path: str) -> sqlite3.Connection:
    """Opens the file without writing a byte, for a disk that is full or read-only.

    A file of an earlier release may have a log, which an ordinary reader would have to index on
    disk. This one keeps the index in memory and takes no locks, so close it after one query.
    """
    from pathlib import Path

    unlocked = "win32-none" if sys.platform == "win32" else "unix-none"
    how = f"mode=ro&vfs={unlocked}" if os.path.exists(f"{path}-wal") else "immutable=1"
    connection = sqlite3.connect(f"{Path(path).absolute().as_uri()}?{how}", uri=True)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return _checked(path, connection)


@contextmanager
def explained(path: str) -> Iterator[None]:
    """Turns the failures of the disk and of SQLite into refusals that name the file."""
    with blamed_on(path):
        try:
            yield
        except sqlite3.Error as error:
            raise _cause(path, error) from error
        except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes.
            raise _damaged(path) from error


def _create(path: str) -> None:
    """Creates the file by renaming a draft, so a killed process cannot leave an empty one."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with closing(sqlite3.connect(draft)) as connection:
            connection.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
        # An empty database serves as a portable lock against another game that is starting.
        with closing(sqlite3.connect(f"{path}.lock", timeout=5)) as lock:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            if not os.path.exists(path):
                _set_old_log_aside(path)
                os.rename(draft, path)
        with suppress(OSError):
            os.remove(f"{path}.lock")
    finally:
        with suppress(OSError):
            os.remove(draft)


def _set_old_log_aside(path: str) -> None:
    """Moves away a deleted database's log, which SQLite would replay. It may still hold games."""
    for log in (f"{path}-journal", f"{path}-wal"):
        with suppress(FileNotFoundError):
            os.rename(log, backup_name(log))
    with suppress(FileNotFoundError):
        os.remove(f"{path}-shm")


def _checked(path: str, connection: sqlite3.Connection) -> sqlite3.Connection:
    try:
        if os.path.getsize(path) == 0:
            raise Refusal("the file is empty; {advice}", advice=_how_to_start_afresh(path))
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        check_version(max(version, 1), VERSION)
        if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise _damaged(path)
    except BaseException:
        connection.close()
        raise
    # Undecodable bytes are replaced, so that they spoil only the game that holds them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _how_to_start_afresh(path: str) -> Refusal:
    return Refusal("to start a new history, move {name} away", name=os.path.basename(path))


def _damaged(path: str) -> Refusal:
    advice = _how_to_start_afresh(path)
    return Refusal("the file of saved games is damaged; {advice}", advice=advice)


def _cause(path: str, error: sqlite3.Error) -> Refusal:
    known = {
        sqlite3.SQLITE_CORRUPT: _damaged(path),
        sqlite3.SQLITE_NOTADB: _damaged(path),
        sqlite3.SQLITE_FULL: Refusal("the disk is full"),
        sqlite3.SQLITE_IOERR: Refusal("the disk is full or failing"),
        sqlite3.SQLITE_READONLY: Refusal("the disk is read-only"),
        sqlite3.SQLITE_CANTOPEN: Refusal("permission is denied"),
        sqlite3.SQLITE_BUSY: Refusal("another program keeps the file locked"),
    }
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return known.get(code) or Refusal("SQLite reports: {error}", error=str(error))
