"""The search for even rules, and the preset that it found."""

import json

import numpy as np
import pytest

from tiltyard.games import GAMES
from tiltyard.games.duel.pages.chances import preset_chances
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.ranges import parse_range
from tiltyard.games.duel.solver.balance import evenness
from tiltyard.games.duel.solver.handicaps import handicaps
from tiltyard.games.duel.solver.match_ups import MatchUps, match_ups
from tiltyard.session.rules_source import rules_from

SMALL = "points = 5\nhealth = 4"


@pytest.mark.thorough
def test_the_search_evens_the_builds_alike_for_any_jobs(cli, file, tmp_path):
    search = ("lab", "balance", "--rules", file(SMALL), "--vary", "build_health=2:8")
    search += ("--vary", "clash_chance=0.05:0.06")
    found = json.loads(cli(*search, "--json", "--jobs", 1).out)
    before, after = (found[when] for when in ("before", "after"))
    spreads = [one["highest_mean"] - one["lowest_mean"] for one in (before, after)]
    assert spreads[1] < spreads[0] / 2
    shown = cli(*search, "--jobs", 2, "--out", tmp_path / "even.toml").out
    assert shown.count("The equilibrium choice of build") == 2
    written = rules_from(GAMES["duel"], tmp_path / "even.toml")
    assert written.values() == found["rules"]
    assert evenness(match_ups(written, "perfect")).even_share == after["even_share"]


def test_one_solution_holds_every_handicap():
    rules = DuelRules(points=5, clash_chance=0.1, strike_pierce=0.5)
    healths, picks = np.array([[2, 3, 7]] * 6), np.array([2, 0, 1, 1, 2, 0])
    own = dict(zip(map(str, rules.builds()), healths[0][picks].tolist(), strict=True))
    solved = match_ups(rules.changed({"build_health": own}), "perfect")
    assert handicaps(rules, healths, 1).at(picks[None]).scores[0] == pytest.approx(
        solved.scores, abs=1e-4
    )


def test_the_steps_of_a_range():
    assert parse_range("промах_удара=0,1:0.12") == ("strike_miss", [0.1, 0.11, 0.12])
    assert parse_range("recovery=0.3:1") == ("recovery", [0.5, 0.75, 1.0])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--vary health", "write KEY=LOW:HIGH"),
        ("--vary helth=1:5", "'health'"),
        ("--vary points=6:9", "cannot be varied"),
        ("--vary health=9:5", "the lower bound first"),
        ("--vary recovery=0.3:0.4", "has 0 of them"),
        ("--vary health=1:2 --vary health=3:4", "twice"),
        ("--out nowhere/even.toml", "nowhere"),
        ("--vary health=9990:9991 --jobs 1", "too large to solve"),
    ],
)
def test_a_bad_search_is_refused(cli, file, options, cause):
    ran = cli("lab", "balance", "--rules", file(SMALL), *options.split())
    assert (ran.status, cause in ran.err) == (2, True)


def test_the_fair_preset_is_even():
    builds, win, _shares = preset_chances("fair", "perfect")
    found = evenness(MatchUps(builds, np.array(win)))
    assert 0.45 <= found.lowest_mean < found.highest_mean <= 0.55
    assert found.worst_pair >= 0.22
    assert found.even_share >= 0.75
    assert found.against_equilibrium >= 0.4


def test_the_tables_chart(cli, file, tmp_path):
    cli("lab", "table", "--rules", file(SMALL), "--chart", tmp_path / "map.svg")
    assert (tmp_path / "map.svg").read_text(encoding="utf-8").count(">3/1/1<") == 2
