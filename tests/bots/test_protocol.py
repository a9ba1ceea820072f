"""The line protocol, which programs in any language and Python bot files share."""

import json
import os
import pickle
import re
import shlex
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from tests.support import ROOT, saved
from tiltyard import api
from tiltyard.bots import process
from tiltyard.bots.players import started
from tiltyard.classroom.tournament.strategies import tournament
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.sandbox import lifeline
from tiltyard.sandbox.command_line import windows_words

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
def test_a_bot_file_sees_what_a_function_sees(file, tmp_path, game, foes, rules):
    source = f"""import pickle
def bot(view):
    with open({str(tmp_path / "seen")!r}, "ab") as log: pickle.dump(view, log)
    return view.legal_moves[0]"""
    views, bot = [], file(source, "b.py") + ":bot"
    seatings = [lambda one: (one, *foes)] + [lambda one: (*foes, one)] * (game == "duel")
    for seated, seed in product(seatings, range(4 if game == "hero" else 1)):
        for one in (lambda v: views.append(v) or v.legal_moves[0], bot):
            api.play(game, *seated(one), rules=rules, seed=seed)
    assert len(views) > 4
    with (tmp_path / "seen").open("rb") as log:
        assert [repr(pickle.load(log)) for _view in views] == list(map(repr, views))
    assert all(re.fullmatch(view._notation(), move) for view in views for move in view.legal_moves)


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
        ("input(); print('kick')", "process ended; it printed 'kick', which is not a move"),
        ("import os; os.write(1, b'\\xff\\n')", "it printed '\ufffd'"),
        ("print('{\"a\":' * 99999)", 'it printed \'{"a":'),
        ("for _ in range(9): input(); print('strike', flush=True)", "it returned 'strike', and"),
        ("while True: print('.' * 9999)", "it printed over 16 MB with no answer"),
        ("print('{\"rest\": 1' + '0' * 400 + '}')", "it returned {'rest': 1000"),
        ("pass", "its process ended"),
        ("import os; os.read(0, 9999); os.write(1, b'rest'); input()", "must flush its output"),
        ("while True: print('rest\\n' * 999)", "no answer"),  # It never reads, so it floods.
    ],
)
def test_a_faulty_program_forfeits(file, monkeypatch, source, cause):
    monkeypatch.setattr(process, "MOVE_SECONDS", 1)
    monkeypatch.setattr(process, "LOAD_SECONDS", 1 if "flush" in cause else 20)
    played = api.play("duel", program(file, source), lambda view: "rest")
    assert played.result == "loss"
    assert cause in played.forfeit


def test_a_line_that_names_no_move_is_debugging_output(file, capfd):
    source = """import sys
sys.stdout.reconfigure(encoding="utf-8-sig", newline="\\r\\n")
for number, line in enumerate(sys.stdin):
    if number: print("hit", "", line, "I will strike", "7", '["strike"]', '"x"', sep="\\n")
    print(["half", "rest"][number % 2], flush=True)"""
    played = api.play("duel", program(file, source), "berserker", rules="quick", seed=1)
    assert played == api.play(
        "duel", lambda view: ["rest", "half"][view.round % 2], "berserker", rules="quick", seed=1
    )
    assert "I will strike" in capfd.readouterr().err


@pytest.mark.parametrize(
    "forged",
    [
        b'[[{"kick": 1}], null]',
        b"[[], null]",
        b"nonsense",
        b'[[], ["{line:>9999999999}", {"line": 1}]]',
        b'[[], ["it raised {error}", []]]',
        b"[null, null]",
    ],
)
def test_a_bot_file_that_forges_its_answer_only_forfeits(file, forged):
    source = f"""import gc, io, time
def bot(view):
    for one in gc.get_objects():
        if isinstance(one, io.BufferedWriter) and one.fileno() > 2:
            one.write({forged} + b"\\n"); one.flush()
    time.sleep(9)"""
    played = api.play("duel", file(source, "b.py") + ":bot", "random")
    assert played.moves == ("forfeit",)
    assert re.search("channel that carries|it returned {'kick", played.forfeit)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"node O'Neil\d'Arcy.js", ["node", r"O'Neil\d'Arcy.js"]),
        (r'"C:\My bots\it' + "'" + 's.cmd" -x', [r"C:\My bots\it's.cmd", "-x"]),
        ('java -cp="a b" ' + r"students'\Bot", ["java", "-cp=a b", r"students'\Bot"]),
        ("python 'my bot.py'", ["python", "my bot.py"]),
    ],
)
def test_a_windows_command_keeps_its_backslashes_and_apostrophes(text, words):
    assert windows_words(text) == words


@pytest.mark.parametrize("command", ["", "./nothing", 'say "a', "a\0b"])
def test_a_command_that_cannot_start_is_explained(command):
    with pytest.raises(api.Forfeit, match="cannot be started"):
        api.play("duel", f"run:{command}", "random")


def test_a_slow_bot_uses_up_its_clock(file):
    source = "import sys, time\nfor _ in sys.stdin: time.sleep(0.05); print('rest', flush=True)"
    bot = process.BotProcess("slow", started(program(file, source))._launch, clock=(0.1, 0.01))
    api.play("duel", lambda view: bot.ask([view])[0], lambda view: "rest")
    assert "used up its time" in str(bot.lost)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups")
def test_stopping_a_bot_stops_what_it_started(tmp_path):
    os.mkfifo(held := tmp_path / "held")
    bot = started(f"run:sh -c 'sleep 99 > {held} & wait'")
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


def test_without_a_roster_bots_are_stopped_and_the_awaited_pair_is_named(file):
    before, awaited = set(lifeline._children), []
    source = "def cheats(view): return 'kick' if view.round > 1 else 'rest'"
    names = [file(source, "bots.py") + ":cheats", "scholar"]

    def awaiting(pair):
        awaited.append((pair, lifeline._children.keys() - before))

    players = {one: one for one in names}
    tournament(DuelRules(health=2), players, [Build(4, 2, 2)], 1, 0, 1, awaiting=awaiting)
    assert awaited == [(tuple(names), set()), (tuple(names[::-1]), set())]


def test_naming_a_bot_needs_none_of_the_sandboxs_libraries():
    code = "import tiltyard.bots.cells, tiltyard.bots.players"
    subprocess.run([sys.executable, "-Sc", code], cwd=ROOT, check=True)
