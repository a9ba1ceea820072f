"""Saved games: writing moves as they are made, and reading them back."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple, Self

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN, Result
from tiltyard.core.match import FORFEIT
from tiltyard.core.record import Record
from tiltyard.store.database import connect, connect_read_only, explained
from tiltyard.store.files import blamed_on
from tiltyard.store.home import home
from tiltyard.store.record_file import from_json, to_json

_OWN_RESULT = """CASE WHEN own_seat = 1 AND result = 'win' THEN 'loss'
                      WHEN own_seat = 1 AND result = 'loss' THEN 'win' ELSE result END"""
_IS_FORFEITED = f"""((SELECT move FROM moves WHERE game_id = id ORDER BY number DESC LIMIT 1)
                     IS '{FORFEIT}')"""


class Listed(NamedTuple):
    id: int
    head: Record | None  # This is the record without its moves, or None if it cannot be read.
    result: Result | None  # This is the first seat's result.
    is_forfeited: bool


class Score(NamedTuple):
    """A person's results in one game. Retries, others' games and a bot's forfeits are left out."""

    game: str
    wins: int
    losses: int
    draws: int


class Saves:
    def __init__(self) -> None:
        self.path = os.path.join(home(), "games.sqlite3")
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._is_in_transaction = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def add(
        self, record: Record, result: Result | None = None, touched: float | None = None
    ) -> int:
        """`touched` is when a move was last made here: by default now, and 0 after an import."""
        return self._insert(record, result, touched, None)

    def _insert(
        self, record: Record, result: Result | None, touched: float | None, game_id: int | None
    ) -> int:
        people = [seat for seat, player in enumerate(record.players) if player == HUMAN]
        own_seat = people[0] if len(people) == 1 and not record.shared else None
        head = to_json(record._replace(moves=()))
        touched = time.time() if touched is None else touched
        with self.transaction() as database:
            cursor = database.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)",
                (game_id, record.game, head, own_seat, touched, result),
            )
            game_id = cursor.lastrowid or 0
            _insert_moves(database, game_id, 0, record.moves)
        return game_id

    def update(
        self, game_id: int, record: Record, saved: int, result: Result | None, touch: bool = True
    ) -> bool:
        """Brings a game up to date. Returns False, and changes nothing, unless the game still has
        exactly the `saved` moves: another window may have played on.

        With `touch`, a new move makes it the game that was played last.
        """
        with self.transaction() as database:
            if not database.in_transaction:
                database.execute("BEGIN IMMEDIATE")
            found = database.execute(
                """SELECT head, (SELECT coalesce(max(number) + 1, 0) FROM moves WHERE game_id = id)
                   FROM games WHERE id = ?""",
                (game_id,),
            ).fetchone()
            head = _readable(found[0]) if found else None
            expected = (record.seed, record.started, saved)
            if not head or (head.seed, head.started, found[1]) != expected:
                return False
            _insert_moves(database, game_id, saved, record.moves[saved:])
            head = head._replace(
                coached=head.coached or record.coached, coach_hidden=record.coach_hidden
            )
            touched = time.time() if touch and len(record.moves) > saved else None
            database.execute(
                "UPDATE games SET head = ?, touched = ifnull(?, touched), result = ? WHERE id = ?",
                (to_json(head), touched, result, game_id),
            )
        return True

    def delete(self, game_id: int) -> None:
        with self.transaction() as database:
            database.execute("DELETE FROM moves WHERE game_id = ?", (game_id,))
            if not database.execute("DELETE FROM games WHERE id = ?", (game_id,)).rowcount:
                raise _no_game(game_id)

    def load(self, game_id: int) -> Record:
        heads = self._query("SELECT head FROM games WHERE id = ?", game_id)
        if not heads:
            raise _no_game(game_id)
        moves = self.moves(game_id)
        with blamed_on(self.place_of(game_id)):
            return from_json(str(heads[0][0]))._replace(moves=moves)

    def moves(self, game_id: int) -> tuple[str, ...]:
        rows = self._query("SELECT move FROM moves WHERE game_id = ? ORDER BY number", game_id)
        return tuple(str(move) for (move,) in rows)

    def label(self, game_id: int, record: Record | None) -> str:
        """What the player sees as the game's ID."""
        return str(game_id)

    def place_of(self, game_id: int) -> str:
        return f"{self.path} #{game_id}"

    def unfinished_before(self, game_id: int) -> list[Listed]:
        return self._listed("WHERE result IS NULL AND id < ? ORDER BY id DESC", game_id)

    def last_unfinished(self, is_wanted: Callable[[Record], bool] = bool) -> int | None:
        """Returns the unfinished game that was played last. A watched game does not count."""
        sql = "SELECT id FROM games WHERE result IS NULL ORDER BY touched DESC, id DESC"
        for (game_id,) in self._query(sql):
            for game in self.listed([game_id]):
                if game.head and HUMAN in game.head.players and is_wanted(game.head):
                    return game.id
        return None

    def last_finished(self) -> int | None:
        sql = "SELECT id FROM games WHERE result IS NOT NULL ORDER BY touched DESC, id DESC LIMIT 1"
        rows = self._query(sql)
        return rows[0][0] if rows else None

    def latest(self, count: int) -> list[Listed]:
        return self._listed("ORDER BY id DESC LIMIT ?", count)

    def listed(self, game_ids: Sequence[int]) -> list[Listed]:
        return self._listed(f"WHERE id IN ({', '.join('?' * len(game_ids))})", *game_ids)

    def won(self, game: str) -> list[Record]:
        """The heads of the games of this kind that the player has won from the first seat."""
        sql = "SELECT head FROM games WHERE game = ? AND result = 'win' AND own_seat = 0"
        rows = self._query(sql, game)
        return [head for (text,) in rows if (head := _readable(text))]

    def finished_after(self, game: str, last: Sequence[float]) -> list[tuple[float, int]]:
        """Returns, in order, the end time and ID of each own game that comes after `last`."""
        sql = """SELECT touched, id FROM games WHERE game = ? AND result IS NOT NULL
                 AND (touched, id) > (?, ?) AND typeof(touched) = 'real' AND own_seat IS NOT NULL
                 ORDER BY touched, id"""
        return self._query(sql, game, *last)

    def fingerprint(self, game: str, last: Sequence[float]) -> list[float]:
        """Returns figures that change if a finished game up to `last` is added or deleted."""
        sql = """SELECT count(*), total(id), total(touched) FROM games
                 WHERE game = ? AND result IS NOT NULL AND (touched, id) <= (?, ?)"""
        return [figure for row in self._query(sql, game, *last) for figure in row]

    def _listed(self, clause: str, *values: object) -> list[Listed]:
        rows = self._query(f"SELECT id, head, result, {_IS_FORFEITED} FROM games {clause}", *values)
        return [Listed(game_id, _readable(head), *rest) for game_id, head, *rest in rows]

    def scores(self) -> list[Score]:
        rows = self._query(
            f"""SELECT game, sum(own = 'win'), sum(own = 'loss'), sum(own = 'draw')
                FROM (SELECT id, game, {_OWN_RESULT} AS own FROM games
                      WHERE own_seat IS NOT NULL AND result IS NOT NULL AND NOT {_IS_FORFEITED}
                      AND head NOT GLOB '*"retried_at": [0-9]*')
                GROUP BY game ORDER BY min(id)"""
        )
        return [Score(*row) for row in rows]

    def _query(self, sql: str, *values: object) -> list[Any]:
        if not os.path.exists(self.path):  # Reading must not create the file.
            return []
        with suppress(Refusal), self.transaction() as database:
            return database.execute(sql, values).fetchall()
        with explained(self.path), closing(connect_read_only(self.path)) as database:
            return database.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Yields a transaction, or the one that is under way.

        The file is opened again after a failure, and if it has been moved or deleted.
        """
        if self._connection and self._is_in_transaction:
            yield self._connection
            return
        try:
            self._is_in_transaction = True
            with explained(self.path):
                if not self._connection or self._inode != _inode(self.path):
                    self.close()
                    self._connection = self._connect()
                    self._inode = _inode(self.path)
                with self._connection:
                    yield self._connection
        except Refusal:
            self.close()
            raise
        finally:
            self._is_in_transaction = False

    def _connect(self) -> sqlite3.Connection:
        return connect(self.path)


def _no_game(game_id: int) -> Refusal:
    return Refusal("there is no saved game {id}; see 'tiltyard history'", id=game_id)


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except FileNotFoundError:
        return None


def _insert_moves(
    database: sqlite3.Connection, game_id: int, first: int, moves: Sequence[str]
) -> None:
    rows = ((game_id, number, move) for number, move in enumerate(moves, first))
    database.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)


def _readable(head: str) -> Record | None:
    """Parses a head, or returns None, so that one damaged game does not hide the others."""
    try:
        return from_json(str(head))
    except Refusal:
        return None
