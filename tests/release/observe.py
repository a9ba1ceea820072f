"""Running a command as a user would, and comparing what comes of it with what was recorded."""

import io
import json
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support import final_state
from tiltyard.cli.main import main
from tiltyard.games import GAMES
from tiltyard.session.records import replayed
from tiltyard.store.record_file import from_json
from tiltyard.store.saves import Saves

CORPUS = Path(__file__).parent / "corpus"


class Refused(Exception):
    """A command has refused its input."""


def load(name):
    return json.loads((CORPUS / name).read_bytes())


def run(*arguments):
    """The command's output. It runs in the corpus's folder, where its files are."""
    out, err = io.StringIO(), io.StringIO()
    with (
        chdir(CORPUS),
        patch("sys.stdin", io.StringIO()),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = main(list(map(str, arguments)))
    if status == 2:
        raise Refused(err.getvalue())
    assert status == 0, err.getvalue()
    return out.getvalue()


def exported(game_id):
    """The game's file, with the hidden moves that it leaves out."""
    alone = json.loads(run("export", game_id))
    with Saves() as saves:
        moves = list(saves.load(game_id).moves)
    assert alone["moves"] == moves[: len(alone["moves"])]
    return alone | {"moves": moves}


def facts_of(record):
    """What a record, given as JSON's types, comes to when it is replayed."""
    match = replayed(GAMES, from_json(json.dumps(record))).match
    result, ending = match.outcome or (None, None)
    facts = {"result": result, "ending": ending, "state": final_state(record["game"], match.state)}
    return facts | ({"score": match.game.score(match.state)} if result else {})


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
        assert found == recorded, f"{place} is {found!r}, and was {recorded!r}"


def assert_same_record(found, recorded):
    """A saga's record may name its edition in place of the content, unless that is a user's."""
    if recorded["game"] == "saga" and not recorded["rules"]["own_content"]:
        may_go = {"content_version", "content", "words"} - found["setup"].keys()
        setup = {key: one for key, one in recorded["setup"].items() if key not in may_go}
        recorded = recorded | {"setup": setup}
    assert found["version"] >= recorded["version"]
    assert_holds(found, recorded | {"version": found["version"]}, "record")
