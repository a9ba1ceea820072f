"""The lab's trials, users' bots and the API."""

import json

import pytest

from benchmarks.saga_styles import FAMILIES, Tabled, fitted_table, rounds_in
from tests.support import ROOT
from tiltyard import api
from tiltyard.games.saga.files.content_file import built_in
from tiltyard.games.saga.solver.trial import Trial, count_facts, run_trial

EXAMPLE = f"{ROOT / 'examples/bots/errant.py'}:errant"
LAB = ("lab", "campaign", "--seed", 1)


def wins(bot, runs, **more):
    return run_trial(Trial(built_in().as_setup(), 1, bot, 1, **more), runs)["wins"]


@pytest.mark.thorough
def test_the_bots_rank_as_their_names_say():
    assert wins("random", 5) == 0
    assert wins("rote", 5) <= 1 < wins("careful", 2)


def test_the_benchmarks_styles_keep_to_their_rules():
    family = FAMILIES["crusher"]
    trial = Trial(built_in().as_setup(), 1, family, 1, family.build, also=rounds_in)
    counts = count_facts(trial, 1)
    held = {value[0] for kind, value in counts if kind == "held"}
    assert held <= {*family.own.split(), "strike", "half", "block", "rest"}
    table = fitted_table(counts)
    assert run_trial(trial._replace(bot=Tabled(table, False), also=None), 1)["duel_share"] > 0


@pytest.mark.thorough
def test_the_lab_gives_one_result_for_any_jobs(cli):
    command = (*LAB, "--bot", "random", "--runs", 21, "--rung", 3, "--build", "5/1/2")
    one, two = (json.loads(cli(*command, "--json", "--jobs", jobs).out) for jobs in (1, 2))
    assert one == two
    assert (one["runs"], one["rung"], list(one["builds"])) == (21, 3, ["5/1/2"])
    assert one["median_duel_rounds"] > 1 > one["duel_share"] > 0
    assert "Gog the Unbudging" in cli(*command, "--jobs", 1).out


def test_a_bot_file_plays_in_the_lab(cli):
    assert json.loads(cli(*LAB, "--bot", EXAMPLE, "--runs", 2, "--json").out)["mean_decisions"] > 20


def test_a_failing_bot_is_named_with_its_run_and_place(cli, file):
    bot = file("def lost(view):\n    return 'fly'\n", "lost.py")
    ran = cli(*LAB, "--bot", f"{bot}:lost", "--runs", 1)
    assert ran.status == 2
    assert "run 1: " in ran.err
    assert "forfeits (chapter 1, day 0): it returned 'fly'" in ran.err


def test_a_view_is_plain_data_and_holds_no_secret():
    views = []

    def first(view):
        views.append(view)
        return view.legal_moves[0]

    played = api.play("campaign", first, rules="saga", rung=2, seed=4)
    assert (played.result, played.forfeit) == ("loss", None)
    assert {"strength", "map", "fight", "super"} <= {one.phase for one in views}
    assert all(len(one.legal_moves) > 1 and json.dumps(one._asdict()) for one in views)
    assert not any(one.here.get("seen") for one in views)
    page = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    assert all(f"`{name}`" in page for name in api.CampaignView._fields)


@pytest.mark.parametrize("wrong", [{"rung": 0}, {"rung": "1"}, {"rules": {"gold": 1}}])
def test_the_api_refuses_bad_terms(wrong):
    with pytest.raises(ValueError, match="rung"):
        api.play("campaign", "rote", **{"rules": "saga"} | wrong)
