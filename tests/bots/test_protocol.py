"""The line protocol, which programs in any language and Python bot files share."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, saved
from tiltyard import api
from tiltyard.bots import lifeline, process
from tiltyard.bots.wire import line_of, plain_fields, restored_field

SMALL = {"health": 5}


def program(file, source):
    return "run:" + shlex.join([Path(sys.executable).as_posix(), "-S", file(source, "p.py")])


@pytest.mark.parametrize(
    ("game", "foes", "rules"),
    [
        ("hero", (), "siege"),
        ("duel", ("fencer",), "fair"),
        ("cards", ("novice",), {"chips": 9}),
        ("campaign", (), "saga"),
    ],
)
def test_every_view_comes_through_json_as_it_was(game, foes, rules):
    views = []
    for seed in range(4):
        api.play(game, lambda v: views.append(v) or v.legal_moves[0], *foes, rules=rules, seed=seed)
    assert len(views) > 4
    known = {}
    for view, before in zip(views, [None, *views], strict=False):
        fields = json.loads(line_of(plain_fields(view, before)))
        known |= {name: restored_field(type(view), name, one) for name, one in fields.items()}
        assert type(view)(**known) == view  # A list is equal to no tuple.
        assert list(map(type, known.values())) == list(map(type, view))


def test_a_program_reads_its_view_and_prints_a_move_or_weights(file, tmp_path):
    source = f"""import json, sys
for number, line in enumerate(sys.stdin):
    open({str(tmp_path / "seen")!r}, "a").write(line)
    print(["half\\r", '"rest"', '{{"half": 2, "strike": 0}}'][number % 3], flush=True)"""
    played = api.play("duel", program(file, source), "berserker", rules="quick", seed=1)
    assert (played.forfeit, played.moves[:6:2]) == (None, ("half", "rest", "half"))
    view = json.loads((tmp_path / "seen").read_text().splitlines()[1])
    assert list(view) == ["legal_moves", "me", "foe", "history", "round", "rules", "seed"]
    assert view["me"] == {"strength": 4, "agility": 2, "endurance": 2, "health": 10, "stamina": 1.5}
    assert (view["history"], view["rules"]["health"]) == ([["half", "strike"]], 12)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("input(); print('thinking...')", "it returned 'thinking...', and the legal moves"),
        ("import os; os.write(1, b'\\xff\\n')", "it returned '\ufffd'"),
        ("print('[' * 99999)", "it returned '[[["),
        ("print('{\"rest\": 1' + '0' * 400 + '}')", "it returned {'rest': 1000"),
        ("pass", "its process ended"),
        ("import os; os.read(0, 9999); os.write(1, b'rest'); input()", "must flush its output"),
        ("while True: print('rest')", "it gave no answer in 1 s"),  # It never reads.
    ],
)
def test_a_faulty_program_forfeits(file, monkeypatch, source, cause):
    monkeypatch.setattr(process, "MOVE_SECONDS", 1)
    monkeypatch.setattr(process, "LOAD_SECONDS", 1 if "flush" in cause else 20)
    played = api.play("duel", program(file, source), lambda view: "rest")
    assert played.result == "loss"
    assert cause in played.forfeit


@pytest.mark.parametrize("command", ["", "./nothing", "say 'a", "a\0b"])
def test_a_command_that_cannot_start_is_explained(command):
    with pytest.raises(api.Forfeit, match="cannot be started"):
        api.play("duel", f"run:{command}", "random")


def test_a_slow_bot_uses_up_its_clock(file):
    source = "import sys, time\nfor _ in sys.stdin: time.sleep(0.05); print('rest', flush=True)"
    bot = process.BotProcess(program(file, source), process.RunOptions(clock=(0.1, 0.01)))
    api.play("duel", lambda view: bot.ask([view])[0], lambda view: "rest")
    assert "used up its time" in str(bot.lost)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups")
def test_stopping_a_bot_stops_what_it_started(tmp_path):
    os.mkfifo(held := tmp_path / "held")
    bot = process.BotProcess(
        "run:sh -c 'sleep 99 > held & wait'", process.RunOptions(str(tmp_path))
    )
    with held.open() as pipe:
        running = set(lifeline._children)
        bot.close()
        assert pipe.read() == ""  # The pipe ends with the last process that holds it.
    assert [child.returncode for child in running - lifeline._children.keys()] == [-9]


def test_no_record_runs_a_command_unless_the_user_names_it(cli, file):
    bot = program(file, "import sys\nfor _ in sys.stdin: print('rest', flush=True)")
    cli("duel", "4/2/2:human", f"2/4/2:{bot}", typed="1")
    assert saved().moves == ("strike", "rest")
    assert "add --bot" in cli("resume").err
    cli("resume", "--bot", bot, typed="1")
    assert saved().moves[:4] == ("strike", "rest") * 2


@pytest.mark.skipif(not (shutil.which("cc") and shutil.which("node")), reason="needs C and Node.js")
def test_the_example_class_plays_in_c_javascript_and_python(cli, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    folder = tmp_path / "examples/class"
    subprocess.run(["cc", "-Wall", "-Werror", "-o", "brawler", "brawler.c"], cwd=folder, check=True)
    options = ("--rules", "quick", "--fights", 2, "--seed", 1, "--jobs", 1, "--json")
    ran = cli("lab", "tournament", "--roster", folder / "roster.csv", *options)
    rows = json.loads(ran.out)["ranking"]
    assert [row["forfeit"] for row in rows] == [None] * 5
    for bot in (f"run:{folder / 'brawler'}", f"run:node {folder / 'mimic.js'}"):
        assert api.play("duel", bot, lambda view: "rest", rules=SMALL).result == "win"


def test_what_a_bot_does_to_its_view_is_gone_by_the_next_move(file):
    source = "def bot(view):\n    view.rules.pop('health')\n    return 'rest'"
    assert (
        api.play("duel", file(source, "b.py") + ":bot", "berserker", rules="quick").forfeit is None
    )


def test_a_signal_inside_the_wait_for_a_bot_does_not_wait_again(monkeypatch):
    child = subprocess.Popen([sys.executable, "-c", "input()"], stdin=-1, start_new_session=True)
    lifeline.adopt(child)
    waits = []
    with child, monkeypatch.context() as patch:
        patch.setattr(child, "wait", lambda: waits.append(child in lifeline._children))
        lifeline.stop(child)
    assert waits == [False]
