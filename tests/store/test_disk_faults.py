"""Saved games on a disk that is full, read-only, damaged or tampered with."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

import pytest

from tests.support import SAMPLES, record_of, resumed, saved
from tiltyard.games import GAMES
from tiltyard.session.session import Session
from tiltyard.store.saves import Saves

NOBODY = 65534


def killed_old_release(folder):
    """Adds a game that is only in the log, as a release that kept one did when it was killed."""
    code = """import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.executescript("PRAGMA journal_mode = WAL")
database.executescript("INSERT INTO games SELECT 2, game, head, own_seat, touched, NULL FROM games")
database.executescript("INSERT INTO moves SELECT 2, number, move FROM moves WHERE number < 2")
os._exit(1)"""
    subprocess.run([sys.executable, "-c", code, folder / "games.sqlite3"])


def connect_to_read(connect, path, **options):
    if "mode=ro" in path or "immutable" in path:
        return connect(path, **options)
    error = sqlite3.OperationalError("database or disk is full")
    error.sqlite_errorcode = sqlite3.SQLITE_FULL
    raise error


@contextmanager
def full_disk(_folder):
    if os.name != "posix":  # Windows cannot limit the size of files, so SQLite's error is staged.
        with mock.patch("sqlite3.connect", partial(connect_to_read, sqlite3.connect)):
            yield
        return
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only_disk(folder):
    """Root may write anywhere, so root's tests become another user for a while."""
    is_root = os.name == "posix" and os.getuid() == 0
    for path in (folder, *folder.iterdir()):
        path.chmod(0o555)
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)


@pytest.fixture
def folder(monkeypatch):
    """A home that another user can reach."""
    with tempfile.TemporaryDirectory() as name:
        monkeypatch.setenv("TILTYARD_HOME", name)
        yield Path(name)


def flee(session, turns):
    for _ in range(turns):
        list(session.advance())
        session.play(session.match.game.legal_moves(session.match.state)[1])


@pytest.mark.parametrize("fault", [full_disk, read_only_disk])
@pytest.mark.parametrize("log", ["none", "with its index", "alone"])
def test_games_are_read_where_nothing_can_be_written(cli, folder, fault, log):
    cli("hero", "--seed", 3, typed="1 " * 50)
    if log != "none":
        killed_old_release(folder)
    if log == "alone":
        (folder / "games.sqlite3-shm").unlink()
    with fault(folder), Saves() as saves:
        found = [saves.load(game.id) for game in saves.latest(9)]
    assert found == [saved(game_id) for game_id in ((1,) if log == "none" else (2, 1))]


@pytest.mark.parametrize(("fault", "cause"), [(full_disk, "full"), (read_only_disk, "read-only")])
def test_moves_are_written_once_the_disk_recovers(cli, folder, fault, cause):
    cli("hero", "--seed", 3, typed="2")
    warnings = []
    with Saves() as saves:
        with fault(folder):
            session = resumed(1, saves, warnings.append)
            flee(session, 50)
            unsaved = session.finish_saving()
        assert (unsaved, session.finish_saving()) == (None, 1)
    assert [cause in str(warning) for warning in warnings] == [True]
    assert list(saved().moves) == session.match.moves


def test_the_log_of_a_removed_file_is_set_aside(cli, home, tmp_path):
    cli("cards", typed="1")
    killed_old_release(home)
    moved = (home / "games.sqlite3").rename(tmp_path / "moved")
    assert "resume 1" in cli("duel", "4/2/2:human", "2/4/2", typed="1").err
    with Saves() as saves:
        assert [game.head.game for game in saves.latest(9)] == ["duel"]
    moved.replace(home / "games.sqlite3")
    (home / "games.sqlite3-wal.1.bak").rename(home / "games.sqlite3-wal")
    assert [saved(game_id).game for game_id in (1, 2)] == ["cards", "cards"]


def test_a_game_outlives_the_deletion_of_its_file(cli, home):
    with Saves() as saves:
        session = Session(GAMES["hero"], record_of("hero"), saves, print)
        flee(session, 3)
        if os.name == "nt":  # Windows lets nobody delete a file that is open.
            saves.close()
        (home / "games.sqlite3").unlink()
        cli("cards", typed="1")
        flee(session, 3)
    assert (saved(1).game, list(saved(2).moves)) == ("cards", session.match.moves)


def test_the_file_is_made_without_hard_links(cli, home, monkeypatch):
    monkeypatch.delattr(os, "link")
    cli("hero", typed="2")
    assert (saved().game, os.listdir(home)) == ("hero", ["games.sqlite3"])


def test_one_file_holds_every_move_even_while_a_game_goes_on(cli, home, tmp_path, monkeypatch):
    cli("cards", typed="1")
    killed_old_release(home)
    with Saves() as saves:
        session = Session(GAMES["hero"], record_of("hero"), saves, print)
        flee(session, 3)
        assert os.listdir(home) == ["games.sqlite3"]
        with saves.transaction() as database:
            assert database.execute("PRAGMA synchronous").fetchone() == (3,)
        monkeypatch.setenv("TILTYARD_HOME", str(shutil.copytree(home, tmp_path / "copy")))
    assert (len(saved(2).moves), list(saved(3).moves)) == (2, session.match.moves)


def test_an_unknown_error_is_quoted_and_not_called_damage(cli, monkeypatch):
    def refuse(*_arguments, **_options):
        raise sqlite3.OperationalError("locking protocol")

    cli("hero", typed="2")
    monkeypatch.setattr(sqlite3, "connect", refuse)
    assert cli("history").err.endswith("games.sqlite3: SQLite reports: locking protocol\n")


def test_bad_bytes_anywhere_give_no_traceback(cli, home):
    sound, rng, statuses = (SAMPLES / "games-v1.sqlite3").read_bytes(), Random(1), set()
    used = [place for place, byte in enumerate(sound) if byte]
    for place in (sound.index(b"TABLE moves"), *rng.sample(used, 40)):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "games.sqlite3").write_bytes(sound[:place] + b"\xff" + sound[place + 1 :])
        commands = (["history", "--last", 1], ["export", 2], ["replay", 1], ["resume"])
        statuses |= {cli(*command).status for command in commands}
        assert cli("hero", typed="2").status == 0
    assert statuses == {0, 2}
