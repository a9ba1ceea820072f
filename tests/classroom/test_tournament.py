"""A class's fights: what each kind of fault costs, and that nothing else changes the ranking."""

import html
import json
import os
import re
import subprocess
import sys

import pytest

from tests.support import COMMAND, ROOT
from tiltyard.bots import process
from tiltyard.classroom.tournament import meeting
from tiltyard.classroom.tournament.meeting import STAND_OFF, Entrant, Verdict, meet
from tiltyard.games.duel.rules.parameters import Build, DuelRules

BOTS = """import os, random, time
def rests(view): return "rest"
def gambles(view): return random.choice(view.legal_moves)
def cheats(view):
    print("<i>round", view.round)
    return "kick" if view.round > 1 else "rest"
def hangs(view):
    while view.round > 1: pass
    return "rest"
def naps(view): return time.sleep(99 * (view.round > 1)) or "rest"
def forgets(view): print("rest")
def dies_of_strength(view): return os._exit(1) if view.foe.strength == 5 else "rest"
def dozes(view): return time.sleep(0.1) or "rest"
def think(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
def ponders(view): return think(0.1) or "rest"
def thinks_once(view, done=[]):
    if not done: done.append(think(0.15))
    return gambles(view)
"""
ODD = "=<b>&</script>"


@pytest.fixture(autouse=True)
def _bots(a_class):
    a_class.write({"bots.py": BOTS})


def test_the_rest_go_on_past_every_kind_of_fault(a_class, monkeypatch, tmp_path):
    monkeypatch.setattr(process, "MOVE_SECONDS", 0.3)
    bots = {
        "rests": "bots.py:rests",
        "dies": "bots.py:dies_of_strength",
        "cheats": "bots.py:cheats",
        "hangs": "bots.py:hangs",
        "naps": "bots.py:naps",
        "no file": "nowhere.py:bot",
        "no function": "bots.py:nobody",
        "no program": "run:./nothing",
        "no name": "bots.py",
        "no bot at all": "bots.txt",
        "no move": "bots.py:forgets",
        "absent": "",
    }
    bots = {ODD: ("Berserker", "5/1/2")} | {name: (bot, "2/4/2") for name, bot in bots.items()}
    found = a_class.ranking(bots, "--out", page := tmp_path / "class.html")
    ranking = list(found.values())
    assert list(found)[:4] == [ODD, "dies", "rests", "cheats"]
    assert [(row["score"], row["withdrawn"]) for row in ranking[4:]] == [(0, True)] * 9
    causes = {"dies": "status 1", "cheats": "'kick'", "hangs": "no answer", "naps": "no answer"}
    causes |= {"no file": "no such file", "no function": "'nobody'", "no name": "bots.py:NAME"}
    causes |= {"no program": "no such file", "no bot at all": "is not a bot", "absent": "no bot"}
    assert [name for name, cause in causes.items() if cause not in found[name]["forfeit"]] == []
    drawn = found["rests"]["against"]["dies"]
    assert (drawn["score"], drawn["draws"], drawn["stand_offs"]) == (0.5, 6, 6)
    assert found["rests"]["score"] == pytest.approx((0 + 0.5 + 1) / 3)
    assert [row["place"] for row in ranking] == [1, 2, 2, *[4] * 10]

    text = page.read_text(encoding="utf-8")
    assert ODD not in text
    assert "Stand-offs, with no wound in 100 rounds: 6." in text
    printed = map(html.unescape, re.findall(r"(?s)<pre[^>]*>\s*([^<]*)</pre>", text))
    assert set(printed) == {"<i>round 1\n<i>round 2", "\n".join(["rest"] * 10)}
    replays = json.loads(re.search('"application/json">(.*?)</script>', text)[1])["replays"]
    assert len(replays) == 6
    [replay] = (
        one for one in replays.values() if one["names"] == [f"{ODD}, 5/1/2", "rests, 2/4/2"]
    )
    assert replay["rounds"][-1] == ["strike", "rest", "4", "0", "1", "2"]
    assert (replay["result"], replay["winner"]) == (f"{ODD} wins.", 0)


def test_the_rosters_order_the_jobs_and_a_third_student_change_no_fight(a_class):
    script = """import json, random, sys
for line in sys.stdin: print(random.choice(json.loads(line)["legal_moves"]))"""
    a_class.write({"script.py": script})
    bots = {"a": "bots.py:gambles", "b": "random", "c": "perfect", "d": "script.py", "e": "random"}
    first = a_class.ranking(bots)
    again = a_class.ranking(dict(reversed(bots.items())), "--jobs", 2)
    assert json.dumps(first) == json.dumps(again)
    assert first != a_class.ranking(bots, "--seed", 2)
    del bots["b"]
    assert a_class.ranking(bots)["d"]["against"]["a"] == first["d"]["against"]["a"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs one core to be picked")
@pytest.mark.thorough
def test_a_busy_core_costs_no_fight(a_class):
    """Each bot computes for half of a move's limit, and must queue for several times as long."""
    bots = dict.fromkeys("ab", "bots.py:thinks_once")
    code = f"""import os, subprocess, sys
from tiltyard.bots import process
from tiltyard.cli.main import main
from tiltyard.classroom.tournament import meeting
process.MOVE_SECONDS, meeting.CLOCK = 0.3, (0.3, 0.002)
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
spin = "import os\\nwhile os.getppid() == %d: pass" % os.getpid()
for _ in range(3):
    subprocess.Popen([sys.executable, "-Sc", spin], stdout=-3, stderr=-3, start_new_session=True)
sys.exit(main({a_class.arguments(bots)}))"""
    ran = subprocess.run([COMMAND[0], "-c", code], capture_output=True, cwd=ROOT, env=os.environ)
    assert json.loads(ran.stdout)["ranking"] == list(a_class.ranking(bots).values())
    assert b'"forfeit": "' not in ran.stdout


@pytest.mark.parametrize("bot", ["dozes", "ponders"])
def test_both_sleeping_and_computing_use_up_the_clock(a_class, monkeypatch, bot):
    monkeypatch.setattr(meeting, "CLOCK", (0.2, 0.01))
    assert "used up its time" in a_class.forfeits({"slow": f"bots.py:{bot}"})["slow"]


def test_a_bot_that_is_slow_to_start_is_withdrawn(a_class, monkeypatch):
    monkeypatch.setattr(meeting, "RESTART_SECONDS", 0.1)
    # Sleep is charged in ticks, and a busy machine makes fewer of them in a second.
    a_class.write({"slow.py": "import time; time.sleep(2)\n" + BOTS})
    assert "no answer in 0.1 s" in a_class.forfeits({"slow": "slow.py:rests"})["slow"]


def test_a_bot_starts_afresh_for_each_foe(a_class):
    source = """import os
assert not os.path.exists("notes")
open("notes", "w").close()
foes = set()
def fighter(view):
    foes.add(view.foe[:3])
    assert len(foes) == 1 and os.path.exists("notes")
    return view.legal_moves[0]"""
    a_class.write({"fresh.py": source})
    assert a_class.forfeits({"fresh": "fresh.py", "other": ("fencer", "4/2/2")}) == {}


@pytest.mark.parametrize(("limit", "ending"), [(10_000, "stand-off"), (STAND_OFF - 1, "time")])
def test_a_stand_off_is_stopped(monkeypatch, limit, ending):
    monkeypatch.setitem(meeting.STRATEGIES, "idle", lambda _view, _rng: "rest")
    met = meet(DuelRules(round_limit=limit), [Entrant(Build(4, 2, 2), "idle")] * 2, 1, 0)
    assert met.verdicts == {Verdict(None, ending): 2}
    assert len(met.shown.moves) == 2 * min(limit, STAND_OFF)
