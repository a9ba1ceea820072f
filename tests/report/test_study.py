"""The report's own arithmetic, against known answers and the lab's other methods."""

from itertools import product

import numpy as np
import pytest

from tiltyard.classroom.report.inputs import default_fighters
from tiltyard.classroom.report.pictures.charts import binned_endings
from tiltyard.classroom.report.study import series
from tiltyard.classroom.report.study.contests import contests, growing_sizes
from tiltyard.classroom.report.study.series import Scenario
from tiltyard.classroom.report.study.standings import Standings
from tiltyard.classroom.report.study.worked_game import game_at, worked_game
from tiltyard.core.progress import unwatched
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.solver.match_ups import MatchUps
from tiltyard.games.duel.solver.policies import policies
from tiltyard.games.duel.solver.round_distribution import RoundDistribution, round_distribution
from tiltyard.games.duel.solver.solution import solve
from tiltyard.games.duel.solver.tables import DuelTables, Odds

STATEMENT = (Build(4, 2, 2), Build(2, 4, 2))
EQUALLY_AGILE = (Build(4, 2, 2), Build(3, 2, 3))


@pytest.mark.parametrize("builds", [STATEMENT, EQUALLY_AGILE])
def test_a_worked_games_margins_prove_its_value(builds):
    tables = DuelTables(DuelRules(health=4), builds)
    solution = solve(tables)
    for position in product(
        range(1, tables.shape[0]), range(1, tables.shape[1]), range(tables.size)
    ):
        game = game_at(solution, *position)
        assert game.row_means.max() == pytest.approx(game.value, abs=1e-8)
        assert game.column_means.min() == pytest.approx(game.value, abs=1e-8)
    shown = worked_game(solution)
    assert shown.maximin < shown.value < shown.minimax


def test_a_sampled_course_is_the_exact_one_when_nothing_is_random():
    tables, names = DuelTables(DuelRules(health=9), STATEMENT), ("berserker", "berserker")
    sampled = series.sampled_distribution(
        tables, series.play_series(tables, names, 3, 1, unwatched)
    )
    for ours, exact in zip(
        sampled, round_distribution(tables, policies(tables, names)), strict=True
    ):
        np.testing.assert_allclose(ours, exact)


def test_a_sampled_course_nears_the_exact_one():
    tables, names = DuelTables(DuelRules(health=4, round_limit=8), STATEMENT), ("random", "random")
    sampled = series.sampled_distribution(
        tables, series.play_series(tables, names, 500, 1, unwatched)
    )
    exact = round_distribution(tables, policies(tables, names))
    assert exact.odds.draw > 0.1
    np.testing.assert_allclose(sampled.endings, exact.endings, atol=0.05)
    np.testing.assert_allclose(sampled.health, exact.health, atol=0.2)
    np.testing.assert_allclose(sampled.stamina, exact.stamina, atol=0.15)


def test_a_series_of_endless_fights_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(series, "MAX_ROUNDS", 100)
    tables = DuelTables(DuelRules(strike_cost=9, half_cost=9, round_limit=40), STATEMENT)
    played = series.play_series(tables, ("random", "random"), 500, 7, unwatched)
    assert [(one.seed, one.result) for one in played] == [(7, "draw"), (8, "draw"), (9, "draw")]


@pytest.mark.parametrize("change", [{"points": 9}, {"health": 2}, {"strike_cost": 2}])
def test_the_statements_example_is_left_out_where_it_cannot_be_played(change):
    assert len(series.statement_example(DuelRules())) == 5
    assert series.statement_example(DuelRules(**change)) == []


def test_only_strategies_with_memory_are_sampled():
    found = contests(DuelTables(DuelRules(health=3), STATEMENT), 5, 1, unwatched)
    assert set(found.samples) == {
        two for two in product(STRATEGY_NAMES, repeat=2) if "scholar" in two
    }
    assert found.win(("berserker", "berserker")) == 0  # The quicker one lands every blow.
    assert found.guarantee("perfect") > found.guarantee("random")


def test_stats_are_priced_by_what_wins():
    builds = DuelRules().builds()
    agility = np.array([build.agility for build in builds])
    standings = Standings(MatchUps(builds, 0.5 + 0.1 * (agility[:, None] - agility)))
    strength, quickness, endurance = standings.point_worth()
    assert (strength, quickness, endurance) == pytest.approx((-0.05, 0.1, -0.05))
    assert standings.best_stat() == 1
    assert standings.unbeaten() == [Build(1, 5, 2), Build(2, 5, 1)]
    assert np.diff(list(standings.by_level(1).values())) == pytest.approx([0.1] * 4)


def test_a_draw_is_half_a_win_and_favours_no_stat():
    builds = DuelRules().builds()
    standings = Standings(MatchUps(builds, np.zeros((len(builds), len(builds)))))
    assert set(standings.scores.values()) == {0.5}
    assert standings.best_stat() is None


def test_the_bars_of_lengths_hold_the_draws_too():
    endings = np.zeros((101, 2))
    endings[10, 0], endings[50, 1] = 0.4, 0.35
    fights = RoundDistribution(Odds(0.4, 0.35, 0.25, 46.5), endings, endings, endings)
    scenario = Scenario(("random", "random"), fights, is_exact=True)
    starts, width, shares = binned_endings(scenario)
    assert [scenario.over_by(share) for share in (0.4, 0.5, 0.9)] == [10, 50, 100]
    assert shares.sum(axis=0) == pytest.approx([0.4, 0.35, 0.25])
    assert 0 <= 50 - starts[shares[:, 1].argmax()] < width


def test_sample_sizes_grow_up_to_the_one_asked_for():
    assert (growing_sizes(1), growing_sizes(300)) == ([1], [10, 30, 100, 300])


def test_the_default_fighters_are_the_statements_or_the_nearest():
    assert tuple(one.build for one in default_fighters(DuelRules())) == STATEMENT
    nearest = [str(one.build) for one in default_fighters(DuelRules(stat_range=(2, 3)))]
    assert nearest == ["3/2/3", "2/3/3"]
