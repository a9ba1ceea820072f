"""What a user can see of a game or a lab command. The recorder and the tests share it."""

import io
import json
import lzma
import os
import re
import sqlite3
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from tests.support import final_state
from tiltyard.cli.main import main

CORPUS = Path(__file__).parent / "corpus"


def load(name):
    """A file of the corpus: an object for each case, by its name."""
    data = (CORPUS / name).read_bytes()
    return json.loads(lzma.decompress(data) if name.endswith(".xz") else data)


def run(command, answers=()):
    """The command's output. It runs in the corpus's folder, where its files are."""
    out, err, folder = io.StringIO(), io.StringIO(), os.getcwd()
    typed = io.StringIO("".join(f"{answer}\n" for answer in answers))
    os.chdir(CORPUS)
    try:
        with patch("sys.stdin", typed), redirect_stdout(out), redirect_stderr(err):
            status = main(command.split())
    finally:
        os.chdir(folder)
    assert status == 0, err.getvalue()
    return out.getvalue()


def figures(transcript):
    """Every number that was shown, in order. The words around them may be improved."""
    return re.findall(r"\d+(?:[.,]\d+)*", transcript)


def saved_game(game_id):
    """The whole result of a saved game: its record, who won, and the final state."""
    exported = run(f"export {game_id}")
    record = json.loads(exported)
    del record["started"]
    with closing(sqlite3.connect(Path(os.environ["TILTYARD_HOME"], "games.sqlite3"))) as database:
        [(result,)] = database.execute("SELECT result FROM games WHERE id = ?", (game_id,))
    return {"record": record, "result": result, "state": final_state(exported)}
