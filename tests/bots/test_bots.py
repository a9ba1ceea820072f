import csv
import io
import json
from pathlib import Path

import pytest

from tests.support import ROOT, saved
from tiltyard import api
from tiltyard.bots import process
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver import policies
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.games.duel.solver.weakness import weakness

MISER, GRUDGE = (f"{ROOT}/examples/bots/{name}.py:{name}" for name in ("miser", "grudge"))
BOTS = """
import os, random
from pathlib import Path
from tiltyard.api import positional
Path(__file__).with_suffix(".ran").touch()

@positional
def berserk(view):
    print("thinking")
    return view.legal_moves[0]

def gambler(view): return random.choice(view.legal_moves)
def raises(view): return 1 / 0
def cheats(view): return "kick"
def exits(view): os._exit(3)
def asks(view): return input()
def hangs(view):
    while True: pass

@positional
def hangs_when_hurt(view):
    while view.me.health == 1 and view.me.stamina == 0.5: pass
    return "rest"

@positional
def dices(view): return random.choice(view.legal_moves)

class Counter:
    calls = 0
    def __call__(self, view):
        self.calls += 1
        return view.legal_moves[self.calls % len(view.legal_moves)]

def spy(view):
    Path(__file__).with_suffix(".seen").write_text(repr(view))
    return view.legal_moves[0]
"""


@pytest.fixture
def bots(file, monkeypatch):
    monkeypatch.setattr(process, "MOVE_SECONDS", 1)
    return file(BOTS, "my bots.py")


@pytest.fixture
def small(file):
    return "--rules", file("health = 3", "small.toml")


def lab(cli, *arguments):
    ran = cli("lab", *arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_a_positional_bot_gets_the_lab_that_its_built_in_twin_does(cli, bots, small):
    for command in (["odds"], ["exploit"]):
        ours, twin = (
            lab(cli, *command, f"4/2/2:{name}", "2/4/2", *small)
            for name in (f"{bots}:berserk", "berserker")
        )
        assert ours == twin
    fought = lab(cli, "simulate", f"4/2/2:{MISER}", "2/4/2", "--fights", 10**6, "--seed", 1, *small)
    exact = lab(cli, "odds", f"4/2/2:{MISER}", "2/4/2", *small)
    assert fought["wins"] / 10**6 == pytest.approx(exact["win"], abs=0.002)


def test_the_table_of_a_bot_is_never_stale(cli, file):
    rules = ("--rules", file("health = 1\npoints = 4", "tiny.toml"))
    source = (
        "from tiltyard.api import positional\nbot = positional(lambda view: view.legal_moves[{}])"
    )
    wins = [
        lab(cli, "table", "--strategy", file(source.format(index), "b.py") + ":bot", *rules)["win"]
        for index in (0, -1)
    ]
    assert sum(map(sum, wins[0])) > 0 == sum(map(sum, wins[1]))


def test_the_leaks_add_up_to_the_exploitability():
    tables = DuelTables(DuelRules(health=6), (Build(4, 2, 2), Build(2, 4, 2)))
    found = weakness(tables, "turtle", count=10**6)
    assert sum(leak.loss for leak in found.leaks) == pytest.approx(found.exploitability, abs=1e-6)
    assert found.exploitability > 0.1
    assert weakness(tables, "perfect").exploitability < 1e-6


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("raises", "it raised ZeroDivisionError: division by zero at line 13 of my bots.py"),
        ("cheats", "it returned 'kick', and the legal moves are: strike, half, block, rest"),
        ("exits", "its process ended"),
        ("asks", "it calls input() at line"),
        ("hangs", "it gave no answer in 1 s"),
    ],
)
def test_a_faulty_bot_forfeits_a_game(cli, bots, name, cause):
    ran = cli("duel", "4/2/2:human", f"2/4/2:{bots}:{name}", typed="1")
    assert (ran.status, "Vasya wins!" in ran.out) == (0, True)
    assert f"{bots}:{name} forfeits (2/4/2 v 4/2/2, health 50 against 50, stamina 2" in ran.err
    assert cause in ran.err
    assert saved().moves == ("strike", "forfeit")
    assert "forfeited the game" in cli("replay", 1).out
    assert cli("history").out.endswith("a bot failed\n")  # No table of win rates follows.


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("hangs_when_hurt", "health 1 against 1, stamina 0.5 against 0): it gave no answer"),
        ("dices", "must return weights"),
        ("gambler", "marked @positional"),
        ("nobody", "there is no function 'nobody'"),
    ],
)
def test_what_cannot_be_tabulated_is_explained(cli, bots, small, name, message):
    ran = cli("lab", "odds", f"4/2/2:{bots}:{name}", "2/4/2", *small)
    assert ran.status == 2
    assert message in ran.err


def test_a_card_bot_plays_forfeits_and_sees_only_its_own_hand(cli, bots):
    cli("cards", "--opponent", f"{bots}:spy", "--seed", 1, "--deck", "10,10,10", typed="1 10 1")
    mine, his = (move[5:] for move in saved().moves if move.startswith("deal"))
    seen = Path(bots).with_suffix(".seen").read_text()
    assert mine != his
    assert f"hand='{his}'" in seen
    assert mine not in seen
    assert "history=()" in seen
    assert (
        "Your rival has forfeited"
        in cli("cards", "--opponent", f"{bots}:cheats", typed="1 2 10").out
    )


def test_no_record_runs_a_bot_unless_the_user_names_it(cli, bots, file):
    bot, ran_marker = f"{bots}:gambler", Path(bots).with_suffix(".ran")
    cli("duel", "4/2/2:human", f"2/4/2:{bot}", "--rules", "quick", "--seed", 1, typed="2 " * 99)
    assert f'resume 2 --bot "{bot}"' in cli("duel", "4/2/2:human", f"2/4/2:{bot}", typed="4").err
    record = file(cli("export", 1).out)
    ran_marker.unlink()
    for command in (["replay", record], ["review", record], ["history"]):
        assert cli(*command).status == 0
    for command in (["review", record, "--retry", 1], ["resume"]):
        assert "add --bot" in cli(*command).err
    assert not ran_marker.exists()
    assert "Round 2" in cli("resume", "--bot", bot, typed="1").out


def test_an_exact_tournament_is_the_mean_of_its_odds(cli, small, monkeypatch):
    tabulated, tabulate = [], policies.tabulate
    monkeypatch.setattr(policies, "tabulate", lambda *a: tabulated.append(a) or tabulate(*a))
    found = lab(cli, "tournament", MISER, "random", "turtle", *small, "--jobs", 1)["ranking"]
    assert len(tabulated) == 3 * 2 * 4  # once for each strategy, seat and pair of builds
    rows = {row["strategy"]: row for row in found}
    pairs = [(a, b) for a in ("4/2/2", "2/4/2") for b in ("4/2/2", "2/4/2")]
    odds = [api.odds(MISER, "random", builds=pair, rules={"health": 3}) for pair in pairs]
    expected = sum(one.win + one.draw / 2 for one in odds) / 4
    assert rows[MISER]["against"]["random"] == {"score": pytest.approx(expected), "interval": None}
    assert sum(row["score"] for row in found) == pytest.approx(1.5)
    assert [row["score"] for row in found] == sorted((row["score"] for row in found), reverse=True)


@pytest.mark.thorough
def test_a_sampled_tournament_is_the_same_for_any_jobs(cli, bots, small):
    names = (f"{bots}:gambler", f"{bots}:Counter", "random")
    options = (*small, "--builds", "4/2/2", "--fights", 130, "--seed", 1)
    one, two = (lab(cli, "tournament", *names, *options, "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    gambler = next(row for row in one["ranking"] if row["strategy"] == names[0])
    low, high = gambler["against"]["random"]["interval"]
    assert low < 0.5 < high


def test_a_tournament_goes_on_past_forfeits_and_comes_in_every_form(
    cli, bots, file, small, tmp_path
):
    broken = file("def bot(:", "broken.py") + ":bot"
    names = (f"{bots}:hangs", broken, GRUDGE, "random")
    options = (*small, "--builds", "4/2/2", "--fights", 10, "--jobs", 1, "--seed", 1)
    ran = cli("lab", "tournament", *names, *options, "--csv", "--chart", tmp_path / "chart.svg")
    rows = {row["strategy"]: row for row in csv.DictReader(io.StringIO(ran.out))}
    assert (ran.status, rows["random"][names[0]], rows["random"][broken]) == (0, "1.0", "1.0")
    assert "no answer" in ran.err
    assert "while loading): it raised SyntaxError" in ran.err
    assert "grudge.py" in (tmp_path / "chart.svg").read_text()
    assert "95% interval" in cli("lab", "tournament", "random", "scholar", *options).out
    assert cli("lab", "tournament", "random", "nowhere.py:bot").status == 2
