"""`tiltyard lab tournament --roster`."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

from tests.support import SAMPLES
from tiltyard.bots import lifeline, pipe, process
from tiltyard.games.duel.files.roster import Student, read_roster
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver import meeting
from tiltyard.games.duel.solver.meeting import STAND_OFF, Verdict, meet
from tiltyard.games.duel.solver.tournament import tournament

BOTS = """import os, random
def rests(view): return "rest"
def gambles(view): return random.choice(view.legal_moves)
def cheats(view): return "kick" if view.round > 1 else "rest"
def hangs(view):
    while view.round > 1: pass
    return "rest"
def forgets(view): print("rest")
def dies_of_strength(view): return os._exit(1) if view.foe.strength == 5 else "rest"
"""
ODD = "=<b>&</script>"


@pytest.fixture
def run(cli, file):
    file(BOTS, "bots.py")

    def held(rows, *options):
        roster, rules = file(f"name,bot,build\n{rows}", "r.csv"), file("health = 4", "small.toml")
        usual = ("--roster", roster, "--rules", rules, "--fights", 3, "--seed", 1)
        ran = cli("lab", "tournament", *usual, *options)
        assert ran.status == 0, ran.err
        return ran.out

    return held


def test_the_rest_go_on_past_every_kind_of_fault(run, monkeypatch, tmp_path):
    monkeypatch.setattr(process, "MOVE_SECONDS", 1)
    before, alive = set(lifeline._children), []
    monkeypatch.setattr(
        pipe,
        "adopt",
        lambda one: lifeline.adopt(one) or alive.append(lifeline._children.keys() - before),
    )
    rows = f"""{ODD},Berserker,5/1/2
    rests,bots.py:rests,2/4/2
    dies,bots.py:dies_of_strength,2/4/2
    cheats,bots.py:cheats,2/4/2
    hangs,bots.py:hangs,2/4/2
    no file,nowhere.py:bot,2/4/2
    no function,bots.py:nobody,2/4/2
    no program,run:./nothing,2/4/2
    no name,bots.py,2/4/2
    no move,bots.py:forgets,2/4/2
    absent,,"""
    page = tmp_path / "class.html"
    ranking = json.loads(run(rows, "--json", "--jobs", 1, "--out", page))["ranking"]
    found = {row["name"]: row for row in ranking}
    assert list(found)[:4] == [ODD, "rests", "dies", "cheats"]
    assert [(row["score"], row["withdrawn"]) for row in ranking[4:]] == [(0, True)] * 7
    causes = {"dies": "status 1", "cheats": "'kick'", "hangs": "no answer", "absent": "no bot"}
    causes |= {"no file": "no such file", "no function": "'nobody'", "no name": "FILE.py:name"}
    assert [name for name, cause in causes.items() if cause not in found[name]["forfeit"]] == []
    drawn = found["rests"]["against"]["dies"]
    assert (drawn["score"], drawn["draws"], drawn["stand_offs"]) == (0.5, 6, 6)
    assert found["rests"]["score"] == pytest.approx((0 + 0.5 + 1) / 3)
    assert [row["place"] for row in ranking] == [1, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4]
    assert (max(map(len, alive)), lifeline._children.keys() - before) == (2, set())

    html = page.read_text(encoding="utf-8")
    assert ODD not in html
    assert "Stand-offs, with no wound in 100 rounds: 6." in html
    replays = json.loads(re.search('"application/json">(.*?)</script>', html)[1])["replays"]
    assert sorted(replays) == ["0-1", "0-2", "0-3", "1-2", "1-3", "2-3"]
    assert replays["0-1"]["rounds"][-1] == ["strike", "rest", "4", "0", "1", "2"]
    assert (replays["0-1"]["result"], replays["0-1"]["winner"]) == (f"{ODD} wins.", 0)


def test_the_result_is_the_same_for_any_jobs_and_in_every_form(run):
    rows = f"{ODD},bots.py:gambles,4/2/2\nb,random,4/2/2\nc,perfect,4/2/2"
    one, two = (run(rows, "--csv", "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert {row["name"] for row in csv.DictReader(io.StringIO(one))} == {f"'{ODD}", "b", "c"}
    assert re.search(r"1  c +4/2/2", run(rows, "--jobs", 1))


@pytest.mark.parametrize(("limit", "ending"), [(10_000, "stand-off"), (STAND_OFF - 1, "time")])
def test_a_stand_off_is_stopped(file, tmp_path, limit, ending):
    file(BOTS, "bots.py")
    idle = Student("", "bots.py:rests", Build(4, 2, 2))
    met = meet(DuelRules(round_limit=limit), str(tmp_path), [idle, idle], 1, 0)
    assert met.verdicts == {Verdict(None, ending): 2}
    assert len(met.shown.moves) == 2 * min(limit, STAND_OFF)


def test_without_a_roster_bots_are_stopped_and_the_awaited_pair_is_named(file):
    before, awaited = set(lifeline._children), []
    names = [file(BOTS, "bots.py") + ":cheats", "scholar"]

    def awaiting(pair):
        awaited.append((pair, lifeline._children.keys() - before))

    tournament(
        DuelRules(health=2),
        {one: one for one in names},
        [Build(4, 2, 2)],
        1,
        0,
        1,
        awaiting=awaiting,
    )
    assert awaited == [(tuple(names), set()), (tuple(names[::-1]), set())]


@pytest.mark.parametrize(
    "saved",
    [
        "name,bot,расклад,version\nЁж,a.py:b,4/2/2,1\nУж,random,1/2/5,1",
        "Класс;;;\r\n№;Боец;ИМЯ;Бот\r\n1;04.02.2002;Ёж;a.py:b\r\n;;;\r\n2;01.02.05;Уж;Random\r\n",
        "name\tbot\tbuild\nЁж \ta.py:b\t4/2/2002\n#Кот\nname\tbot\tbuild\nУж\trandom\t2001-02-05",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "utf-16"])
def test_a_roster_as_a_spreadsheet_saves_it(file, tmp_path, saved, encoding):
    assert read_roster(file(saved.encode(encoding)), DuelRules()) == (
        str(tmp_path),
        [("Ёж", "a.py:b", (4, 2, 2)), ("Уж", "random", (1, 2, 5))],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,random,4/2/2", "no row has the headings"),
        ("name,bot,build\na,random,4/2/2", "from 2 to 100 students, and this one has 1"),
        ("name,bot,build\na,random,5/5/5", "line 2: 5/5/5: the stats"),
        ("name,bot,build\na,random,37291", "line 2: '37291' is not a build"),
        ("name,bot,build\n,random,4/2/2", "line 2: the name is missing"),
        ("name,bot,build\na,,\n\na,,", "line 4: 'a' is given twice"),
        ("name,bot,build,имя\na,,", "line 1: 'name' is given twice"),
        ("name,bot,build,version\na,,,2", "format version 2"),
    ],
)
def test_a_bad_roster_is_refused_before_any_bot_runs(cli, file, text, cause):
    out = file("old", "class.html")
    ran = cli("lab", "tournament", "--roster", file(text), "--out", out)
    assert (ran.status, Path(out).read_text()) == (2, "old")
    assert cause in ran.err


def test_the_sample_of_version_1_opens():
    assert read_roster(str(SAMPLES / "roster-v1.csv"), DuelRules()).students == [
        ("First", "first/bot.py:fighter", (4, 2, 2)),
        ("Второй", "run:node bot.js", (3, 3, 2)),
        ("Absent", "", None),
    ]


def test_a_bot_that_is_slow_to_start_is_withdrawn(file, tmp_path, monkeypatch):
    monkeypatch.setattr(meeting, "RESTART_SECONDS", 0.2)
    file("import time; time.sleep(0.5)\n" + BOTS, "slow.py")
    slow = Student("", "slow.py:rests", Build(4, 2, 2))
    assert "no answer in 0.2 s" in str(meeting.try_out(DuelRules(health=2), str(tmp_path), slow))


def test_the_page_never_replaces_the_roster(cli, file):
    roster = file(text := "name,bot,build\na,random,4/2/2\nb,random,4/2/2", "r.csv")
    assert "reads this file" in cli("lab", "tournament", "--roster", roster, "--out", roster).err
    assert Path(roster).read_text() == text
