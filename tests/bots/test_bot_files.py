"""A bot file behaves as its author expects, and no bot can disturb the game."""

import os
import signal
import subprocess

import pytest

from tests.support import COMMAND, ROOT, needs_terminal, sampled, saved
from tiltyard import api
from tiltyard.bots import process

SMALL = {"health": 2}
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # On Windows, SIGTERM cannot be caught.
ENDINGS = [signal.SIGINT, signal.SIGTERM, KILL] if os.name == "posix" else [KILL]


def bot_file(file, body, top="", name="mine.py"):
    return file(f"from tiltyard import api\n{top}\ndef bot(view):\n    {body}\n", name) + ":bot"


@pytest.mark.parametrize("name", ["mine.py", "random.py", "my bot.v2.PY"])
def test_it_is_an_ordinary_module(file, tmp_path, monkeypatch, name):
    top = """from __future__ import annotations
import dataclasses, os, pickle, sys, beside
os.chdir(os.path.dirname(__file__))
@dataclasses.dataclass
class Plan:
    move: str
def bot(view):
    assert os.path.isabs(__file__) and sys.modules[__name__].bot is bot
    return pickle.loads(pickle.dumps(Plan(beside.MOVE))).move
"""
    file("MOVE = 'rest'", "beside.py")
    file(top, name)
    monkeypatch.chdir(tmp_path)
    assert api.play("duel", f"{name}:bot", "berserker", rules=SMALL).forfeit is None


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("import numpy as np", "return np.random.choice(view.legal_moves)"),
        ("", "import numpy; return numpy.random.choice(view.legal_moves)"),
        ("import numpy as np; W = np.random.rand(4)", "return dict(zip(view.legal_moves, W))"),
    ],
)
def test_numpys_generator_is_seeded(file, monkeypatch, top, body):
    monkeypatch.setattr(process, "MOVE_SECONDS", 20)  # One bot imports NumPy during a move.
    bot = bot_file(file, body, top)
    one, same, other = (api.play("duel", bot, "turtle", seed=seed) for seed in (1, 1, 2))
    assert one == same != other
    assert one.forfeit is None


@pytest.mark.parametrize(
    ("top", "number"),
    [
        ("import numpy as np", "np.random.randint(12)"),
        ("import os", "os.urandom(1)[0]"),
        ("import random; own = random.Random(1)", "own.randrange(12)"),
        ("import itertools; calls = itertools.count()", "next(calls)"),
        ("import os; seen = {}", "seen.setdefault((view.me, view.foe), os.urandom(1)[0])"),
    ],
)
def test_a_positional_bot_that_wavers_is_refused(file, top, number):
    body = f"return view.legal_moves[{number} % len(view.legal_moves)]"
    with pytest.raises(api.Forfeit, match="answered this position in two ways"):
        api.odds(bot_file(file, body, f"{top}\n@api.positional"), "random", rules=SMALL)


def test_a_positional_bot_that_wavers_forfeits_a_game():
    answers = iter([{"rest": 1}, {"rest": 5}, "block"])
    idle = api.positional(lambda view: "rest")
    played = api.play("duel", api.positional(lambda view: next(answers)), idle)
    assert played.moves == (*["rest"] * 4, "forfeit")
    assert "in two ways" in played.forfeit


@pytest.mark.parametrize(
    ("top", "body", "told"),
    [
        ("import random", "return random.choice([])", "at line 4 of mine.py"),
        ("import json", "return json.loads('\\n' * 9)", "at line 4 of mine.py"),
        ("import no_such_module", "pass", "at line 2 of mine.py"),
        ("", "return (", "was never closed at line 4 of mine.py"),
        ("", "raise GeneratorExit", "GeneratorExit:  at line 4 of mine.py"),
    ],
)
def test_a_forfeit_names_the_bots_own_line(cli, file, top, body, told):
    assert told in cli("duel", f"4/2/2:{bot_file(file, body, top)}", "2/4/2").err


class Spiteful(dict):
    def items(self):
        raise Unprintable

    __repr__ = items


class Unprintable(Exception):
    __str__ = Spiteful.items


@pytest.mark.parametrize(
    ("weight", "is_legal"),
    [(1e308, True), (5e-324, True), (10**400, False), (float("nan"), False), (None, False)],
    ids=lambda value: str(value)[:6],
)
def test_no_weight_can_crash_a_game(weight, is_legal):
    played, even = (
        api.play("duel", lambda view, w=w: dict.fromkeys(view.legal_moves, w), "random", seed=1)
        for w in (weight, 1)
    )
    assert (played == even) == is_legal
    assert (played.forfeit is None) == is_legal


@pytest.mark.parametrize("answer", [Spiteful(), [Spiteful()], {"rest": 0}])
def test_no_answer_can_crash_a_game(answer):
    assert api.play("duel", lambda view: answer, "random").moves == ("forfeit",)


@needs_terminal
def test_time_spent_suspended_is_not_the_bots(file):
    """The bot stops the game for longer than a move may take, and answers just after it wakes."""
    body = f"""os.kill(os.getppid(), signal.SIGSTOP)
    time.sleep({process.MOVE_SECONDS + 0.2})
    os.kill(os.getppid(), signal.SIGCONT)
    time.sleep(0.2)
    return 'rest'"""
    bot = bot_file(file, f"time.sleep(0.1)\n    {body}", "import os, signal, time")
    rules = file("round_limit = 1", "short.toml")
    subprocess.run([*COMMAND, "duel", f"4/2/2:{bot}", "2/4/2", "--rules", rules], cwd=ROOT)
    assert saved().moves[0] == "rest"


@pytest.mark.parametrize("number", ENDINGS)
@pytest.mark.parametrize("stage", sampled(["fighting", "loading"], 2))
def test_a_signal_ends_a_tournament_and_all_its_processes(file, number, stage):
    """Every process holds the pipe of standard error, so it ends only when the last one does."""
    # A bot that has loaded would soon end the tournament, so its loading must outlast any delay.
    pause = f"print('now'); time.sleep({15 if stage == 'loading' else 1})"
    top, body = (pause, "pass") if stage == "loading" else ("", f"{pause}; return 'rest'")
    bot = bot_file(file, body, f"import time\n{top}")
    command = [*COMMAND, "lab", "tournament", bot, "scholar", "--builds", "4/2/2", "--jobs", "2"]
    options = {"stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen(command, cwd=ROOT, **options) as child:
        next(line for line in child.stderr if b"now" in line)
        (os.killpg if number == signal.SIGINT else os.kill)(child.pid, number)
        errors = child.communicate(timeout=60)[1]
    assert b"Traceback" not in errors
    if number != KILL:
        assert (child.returncode, b"Warning" in errors) == (128 + number, False)


def test_a_file_sees_what_a_function_does_over_long_fights_in_a_row(tmp_path):
    source = """from zlib import crc32
def bot(view):
    return view.legal_moves[crc32(repr(view).encode()) % len(view.legal_moves)]
"""
    (path := tmp_path / "echo.py").write_text(source)
    exec(source, names := {})
    for foe_first in (False, True):
        file, function = (
            api.simulate(*(one, "turtle")[:: -1 if foe_first else 1], fights=3, seed=1, jobs=1)
            for one in (f"{path}:bot", names["bot"])
        )
        assert file == function
        assert file.rounds > 60
