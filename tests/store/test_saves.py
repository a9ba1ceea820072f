import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from tests.support import COMMAND, ROOT, SAMPLES, record_of, resumed, save_unplayed, saved
from tiltyard.core.errors import Refusal
from tiltyard.games import GAMES
from tiltyard.session.records import replayed
from tiltyard.store.saves import Saves

PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
ENDLESS = [*COMMAND, "hero", "--seed", "1"]


@pytest.mark.parametrize("game", [["hero"], ["cards"], ["duel", "4/2/2:human", "3/2/3:scholar"]])
def test_resuming_gives_the_game_that_no_break_would_have(cli, game):
    answers = ["1", "10", "2", "1", "2", "1"]
    cli(*game, "--seed", 3, typed=" ".join(answers))
    cli(*game, "--seed", 3, typed=answers[0])
    for answer in answers[1:]:
        assert "goes on from where it stopped" in cli("resume", typed=answer).out
    assert saved(1).moves == saved(2).moves


def test_export_and_replay(cli, file):
    played = cli("duel", "4/2/2", "2/4/2", "--rules", "quick").out
    exported = cli("export", 1).out
    assert json.loads(exported)["rules"]["health"] == 12
    assert cli("replay", 1).out == cli("replay", file(exported.encode("utf-16"))).out == played
    assert "is over" in cli("resume", 1).err


def test_history_gives_win_rates_from_the_persons_side(cli):
    with Saves() as saves:
        for result in ("win", "loss", "loss", "loss", None):
            saves.add(record_of("hero"), result)
        saves.add(record_of("duel")._replace(players=("random", "human")), "loss")
        saves.add(record_of("duel")._replace(players=("random", "random")), "loss")
    rows = [line.split() for line in cli("history").out.splitlines()]
    assert ["Hero", "and", "Monsters", "1", "3", "0", "25%"] in rows
    assert ["The", "Duel", "1", "0", "0", "100%"] in rows
    assert [row[-1] for row in rows[1:4]] == ["won", "won", "unfinished"]


def test_kill_9_loses_no_accepted_move():
    rng = Random(1)
    for game_id in range(1, 7):
        with subprocess.Popen(ENDLESS, cwd=ROOT, **PIPES) as child:
            child.stdin.write(b"2\n" * 1000)
            child.stdin.flush()
            shown = [child.stdout.readline() for _ in range(rng.randrange(20, 300))]
            child.kill()
            shown += child.stdout.readlines()
        turns = sum(line.startswith(b"Turn ") for line in shown)
        assert replayed(GAMES, saved(game_id)).match.state.turn >= turns > 1


def test_several_games_at_once_from_an_empty_home():
    children = [subprocess.Popen(ENDLESS, cwd=ROOT, **PIPES) for _ in range(3)]
    for child in children:
        child.stdin.write(b"2\n" * 50)
        child.stdin.flush()
    assert all(child.communicate()[1].startswith(b"The game is saved") for child in children)
    for game_id in (1, 2, 3):
        assert sum(move in ("flee", "leave") for move in saved(game_id).moves) == 50


def test_one_game_in_two_windows_keeps_both_lines(cli):
    save_unplayed(record_of("hero", 3))
    warnings = []
    with Saves() as one, Saves() as other:
        windows = [resumed(1, saves, warnings.append) for saves in (one, other)]
        windows[0].play("take")
        windows[1].play("leave")
    assert (saved(1).moves[-1], saved(2).moves[-1]) == ("take", "leave")
    assert [str(warning)[-15:] for warning in warnings] == ["s on as game 2."]


def test_where_saving_is_impossible_play_goes_on_with_one_warning(cli, home):
    home.write_text("a file where the folder should be")
    ran = cli("hero", "--seed", 3, typed="1 " * 50)
    assert ran.status == 0
    assert ran.out.endswith("Game over\n")
    assert ran.err.count("\n") == ran.err.count("cannot be saved") == 1


def newer_database(path):
    shutil.copy(SAMPLES / "games-v1.sqlite3", path)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(b"rubbish" * 999), "damaged"),
        (
            lambda path: path.write_bytes((SAMPLES / "games-v1.sqlite3").read_bytes()[:5000]),
            "damaged",
        ),
        (newer_database, "version 99"),
    ],
)
def test_a_bad_save_file_is_explained_and_kept(cli, home, spoil, cause):
    home.mkdir()
    path = home / "games.sqlite3"
    spoil(path)
    before = path.read_bytes()
    for command, status in (("history", 2), ("resume", 2), ("hero", 0)):
        ran = cli(command, typed="2")
        assert ran.status == status
        assert cause in ran.err
        assert str(path) in ran.err
    assert path.read_bytes() == before


def test_one_damaged_game_does_not_hide_the_others(cli, home):
    cli("hero", typed="2")
    cli("cards", typed="1")
    with closing(sqlite3.connect(home / "games.sqlite3")) as database, database:
        database.execute("UPDATE games SET head = '{' WHERE id = 1")
    out = cli("history").out
    assert "damaged" in out
    assert "Madame Magpie" in out
    assert cli("resume", 1).status == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "version 3"),
        ({"format": "other"}, "not a Tiltyard record"),
        ({"game": "chess"}, "unknown name 'chess'"),
        ({"moves": ["strike", "fly"]}, "move 2: 'fly' is not a move"),
        ({"moves": ["coin 1"]}, "move 1: 'coin 1' cannot be played"),
        ({"moves": [1]}, "'moves' is missing or damaged"),
        ({"rules": {"health": -1}}, "health must be"),
        ({"players": []}, "'players' is missing"),
        ({"setup": {"fighters": [{}]}}, "'fighters' is missing"),
    ],
)
def test_a_bad_record_is_explained(cli, file, change, cause):
    path = file(json.dumps(json.loads((SAMPLES / "record-v1-duel.json").read_text()) | change))
    ran = cli("replay", path)
    assert (ran.status, ran.out) == (2, "")
    assert f"{path}: " in ran.err
    assert cause in ran.err


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), ('{"a":', "JSON"), ("[" * 10**5, "JSON")], ids=range(3)
)
def test_a_file_that_is_no_record(cli, file, text, cause):
    assert cause in cli("replay", file(text)).err


@pytest.mark.parametrize("content", ["{", '{"version": 99, "language": "ru"}'])
def test_bad_settings_are_reported_and_kept(cli, home, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    ran = cli(typed="8 9")
    assert ran.status == 0
    assert "settings.json" in ran.err
    assert (home / "settings.json").read_text() == content


def test_a_missing_game_is_a_refusal():
    with pytest.raises(Refusal, match="no saved game 5"):
        saved(5)


def test_a_record_keeps_the_version_that_it_was_written_under(cli, home):
    home.mkdir()
    shutil.copy(SAMPLES / "games-v1.sqlite3", home / "games.sqlite3")
    with Saves() as saves:
        resumed(5, saves, print).mark_coached()
        newer = saves.add(record_of("hero"))
    old, new = (json.loads(cli("export", game_id).out) for game_id in (5, newer))
    assert (old["version"], old["coached"], new["version"]) == (1, True, 2)


def test_a_stale_window_changes_nothing_of_a_finished_game(cli):
    save_unplayed(record_of("hero", 3))
    with Saves() as saves:
        stale = resumed(1, saves, print)
        cli("resume", typed="1 " * 50)
        finished = saves.latest(9), saved(1)
        assert finished[0][0].result == "loss"
        stale.mark_coached()
        stale.finish_saving()
        assert (saves.latest(9), saved(1)) == finished
        stale.play("leave")
        assert (saves.latest(9)[1:], saved(1)) == finished
    assert (saved(2).coached, saved(2).moves[-1]) == (True, "leave")


@pytest.mark.parametrize(("given", "used"), [("data", ".local/share"), ("~/data", "data")])
def test_a_relative_xdg_data_home_is_ignored(monkeypatch, tmp_path, given, used):
    monkeypatch.delenv("TILTYARD_HOME")
    monkeypatch.setattr("tiltyard.store.home.sys", SimpleNamespace(platform="linux"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", given)
    assert Path(Saves().path) == tmp_path / used / "tiltyard/games.sqlite3"
