"""Holds the code to results recorded from releases. When one fails, mend the code."""

import json
import re
import runpy
import shutil

import pytest

from tests.release.observe import CORPUS, figures, load, run, saved_game
from tiltyard import api, envs

GAMES, SAVES, LAB = load("games.json"), load("saves.json"), load("lab.json")
TRANSCRIPTS = load("transcripts.json.xz")


def assert_holds(found, recorded, place="result"):
    """Every recorded value must be there. An object may have gained keys."""
    if isinstance(recorded, dict):
        for key, value in recorded.items():
            assert key in found, f"{place} has lost '{key}'"
            assert_holds(found[key], value, f"{place}.{key}")
    elif isinstance(recorded, list):
        for index, (one, value) in enumerate(zip(found, recorded, strict=False)):
            assert_holds(one, value, f"{place}[{index}]")
        assert len(found) == len(recorded), place
    elif isinstance(recorded, float):
        assert found == pytest.approx(recorded, rel=1e-6, abs=1e-6), place
    else:
        assert found == recorded, place


def assert_saved_as_recorded(game_id, name):
    recorded = {key: GAMES[name][key] for key in ("record", "result", "state")}
    assert_holds(saved_game(game_id), recorded)


@pytest.fixture
def _released_saves(home):
    home.mkdir()
    shutil.copy(CORPUS / "games.sqlite3", home)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_answers_give_the_same_game(name):
    case = GAMES[name]
    shown = run(case["command"], case["answers"])
    if "record" in case:
        assert_saved_as_recorded(1, name)
    assert figures(shown) == figures(TRANSCRIPTS[name])


@pytest.mark.usefixtures("_released_saves")
@pytest.mark.parametrize("game_id", SAVES)
def test_a_released_save_replays_and_ends_as_it_did(game_id):
    assert figures(run(f"replay {game_id}")) == figures(TRANSCRIPTS[f"replay {game_id}"])
    name, answered = SAVES[game_id]["game"], SAVES[game_id].get("answered")
    if answered:
        bots = [f"--bot {one}" for one in GAMES[name]["record"]["players"] if ".py:" in one]
        run(" ".join(["resume", game_id, *bots]), GAMES[name]["answers"][answered:])
    assert_saved_as_recorded(game_id, name)


@pytest.mark.usefixtures("_released_saves")
def test_the_history_keeps_its_win_rates_best_scores_and_dice():
    def statistics(history):
        undated = re.sub(r"\d{4}-\d\d-\d\d", "", history)  # A date depends on the time zone.
        return figures(undated.partition("\n\n")[2])

    for _time in ("first", "from the cache"):
        assert statistics(run("history")) == statistics(TRANSCRIPTS["history"])


@pytest.mark.parametrize("command", LAB)
def test_a_lab_command_gives_the_same_json(command):
    assert_holds(json.loads(run(f"lab {command} --json")), LAB[command])


def test_a_program_gets_the_same_results(capsys):
    runpy.run_path(str(CORPUS / "program.py"))
    assert_holds(json.loads(capsys.readouterr().out), load("program.json"))


def test_a_program_with_later_names_runs():
    assert runpy.run_path(str(CORPUS / "program_of_later_names.py"))["played"].moves


def test_a_program_uses_every_public_name():
    source = "".join(path.read_text(encoding="utf-8") for path in CORPUS.glob("program*.py"))
    names = [*(f"api.{name}" for name in api.__all__), *(f"envs.{name}" for name in envs.__all__)]
    assert [name for name in names if name not in source] == []
