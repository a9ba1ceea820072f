import json

import numpy as np
import pytest

from tests.campaign.support import (
    KNIGHT,
    NORMAL,
)
from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.solver.tourneys import shared_tourney, solved_tourney
from tiltyard.games.campaign.solver.trial import Trial, run_trial
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.solution import Solution, exploitability
from tiltyard.games.duel.solver.tables import DuelTables


@pytest.mark.parametrize("build", [Build(3, 3, 2), Build(7, 0, 3), Build(2, 6, 1)])
def test_the_champion_plays_the_equilibrium(build):
    builds = contests.tourney(KNIGHT._replace(chapter=2, build=build)).builds
    solved, tables = solved_tourney(*builds), DuelTables(contests.TOURNEY, builds)
    mixes = tuple(np.array(mix, float).reshape(*tables.shape, 4) for mix in solved.mixes)
    assert exploitability(Solution(tables, solved.values, mixes)) < 1e-5
    shared = shared_tourney(*builds)
    for position in np.ndindex(tables.shape):
        assert shared.mix(position, 1) == solved.mix(position, 1)


def test_the_bots_rank_as_their_names_say():
    wins = {
        (bot, shops): run_trial(Trial(NORMAL, bot, 1, shops=shops), 50).wins
        for bot, shops in (
            ("random", True),
            ("greedy", True),
            ("careful", True),
            ("careful", False),
        )
    }
    assert wins["random", True] <= 2 < wins["greedy", True] < 22 < wins["careful", True]
    assert wins["careful", False] < wins["careful", True] - 10


def test_the_lab_gives_one_result_for_any_jobs(cli):
    command = ("lab", "campaign", "--bot", "greedy", "--runs", 60, "--seed", 1)
    one, two = (json.loads(cli(*command, "--json", "--jobs", jobs).out) for jobs in (1, 2))
    assert one == two
    assert one["runs"] == sum(one["endings"].values()) == 60
    assert "Win rate" in cli(*command, "--jobs", 1).out
