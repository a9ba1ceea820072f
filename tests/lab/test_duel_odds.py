"""The exact odds, the kernel and the plain rules, held against one another."""

import tracemalloc
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lab.odd_rules import geared_duels, small_duels
from tiltyard.core.game import CHANCE
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGIES, Strategy
from tiltyard.games.duel.solver.odds import exact_odds, odds_of_mixes
from tiltyard.games.duel.solver.policies import policies, policy, strategy_for
from tiltyard.games.duel.solver.round_distribution import round_distribution
from tiltyard.games.duel.solver.simulation import Tally, play_fights, simulate
from tiltyard.games.duel.solver.tables import DuelTables

PAIR = (Build(4, 2, 2), Build(2, 4, 2))
EVEN = (Build(3, 2, 3), Build(4, 2, 2))
positional = st.sampled_from(
    ["perfect", *(n for n, s in STRATEGIES.items() if s.reads != "history")]
)


def by_summing_the_rules(duel, strategies):
    """Every line of play, through the game itself, with no table in between."""
    going_on, results, rounds = {duel.start(): 1.0}, Counter(), 0.0
    while going_on:
        following = Counter()
        for state, chance in going_on.items():
            if outcome := duel.outcome(state):
                results[outcome.result] += chance
                rounds += chance * state.rounds
                continue
            seat = duel.mover(state)
            mix = (
                duel.chances(state)
                if seat == CHANCE
                else strategies[seat].mix(duel.view(state, seat))
            )
            for move, share in mix.items():
                new = duel.apply(state, move)[0]
                following[DuelState(new.health, new.stamina, new.rounds, new.chosen)] += (
                    chance * share / sum(mix.values())
                )
        going_on = following
    return results["win"], results["loss"], results["draw"], rounds


def test_the_check_figures():
    odds = exact_odds(DuelTables(DuelRules(), PAIR), ["random", "random"])
    assert odds.win == pytest.approx(0.6127416, abs=1e-7)
    assert odds.rounds == pytest.approx(108.5082, abs=1e-4)


@settings(max_examples=25)
@given(small_duels(health=st.integers(1, 3), round_limit=st.integers(1, 7)), positional, positional)
def test_the_odds_are_the_sum_over_the_rules(tables, first, second):
    strategies = [strategy_for(tables.duel, name) for name in (first, second)]
    expected = by_summing_the_rules(Duel(tables.rules, tables.builds), strategies)
    assert exact_odds(tables, [first, second]) == pytest.approx(expected, abs=1e-9)


@settings(max_examples=25)
@given(small_duels(round_limit=st.sampled_from([45, 300, 1000])), positional, positional)
def test_backward_and_forward_agree(tables, first, second):
    mixes = policies(tables, [first, second])
    assert odds_of_mixes(tables, mixes) == pytest.approx(
        round_distribution(tables, mixes).odds, abs=1e-7
    )


@settings(max_examples=25)
@given(small_duels(round_limit=st.sampled_from([20, 500])) | geared_duels(), positional, positional)
def test_the_kernel_samples_the_exact_odds(tables, first, second):
    exact = exact_odds(tables, [first, second])
    tally = simulate(tables, [first, second], 10_000, seed=1)
    assert np.array(tally[:3]) / 10_000 == pytest.approx(exact[:3], abs=0.021)
    low, high = tally.rounds_interval()
    assert tally.mean_rounds == pytest.approx(exact.rounds, abs=1.2 * (high - low) + 0.02)


@pytest.mark.parametrize("names", [("random", "random"), ("perfect", "fencer")])
def test_the_plain_rules_sample_the_exact_odds(names):
    tables = DuelTables(DuelRules(health=8), EVEN)
    players = [strategy_for(tables.duel, name) for name in names]
    tally = play_fights(Duel(tables.rules, EVEN), players, range(1500), seed=1)
    exact = exact_odds(tables, names)
    assert tally.wins / 1500 == pytest.approx(exact.win, abs=0.04)
    assert tally.mean_rounds == pytest.approx(exact.rounds, rel=0.04)


def test_fighters_who_never_wound_draw():
    tables = DuelTables(DuelRules(strike_cost=20, half_cost=20), PAIR)
    assert exact_odds(tables, ["random", "perfect"]) == pytest.approx((0, 0, 1, 10_000))
    assert simulate(tables, ["berserker", "random"], 3, seed=1) == (0, 0, 3, 30_000, 3 * 10**8)


def test_a_stand_off_is_not_played_to_the_round_limit():
    tables = DuelTables(DuelRules(strike_cost=20, half_cost=20), PAIR)
    reports = []
    assert exact_odds(tables, ["random", "random"], reports.append) == (0, 0, 1, 10_000)
    assert len(reports) < 100


def test_a_strategy_that_reads_health_is_tabulated_with_it():
    tables = DuelTables(DuelRules(health=5, round_limit=9), PAIR)
    coward = Strategy(lambda view: {"half" if view.me.health >= 300 else "block": 1}, "position")
    strategies = (coward, STRATEGIES["random"])
    mixes = tuple(policy(tables, seat, one) for seat, one in enumerate(strategies))
    expected = by_summing_the_rules(Duel(tables.rules, PAIR), strategies)
    assert odds_of_mixes(tables, mixes) == pytest.approx(expected, abs=1e-9)


def test_the_course_of_a_fight_without_chance():
    tables = DuelTables(DuelRules(health=4), PAIR)
    fight = round_distribution(tables, policies(tables, ["berserker", "berserker"]))
    assert fight.health.tolist() == [[4, 4], [2, 4], [0, 4]]
    assert fight.stamina.tolist() == [[2, 2], [1, 1], [0, 0]]
    assert fight.endings.tolist() == [[0, 0], [0, 0], [0, 1]]


@pytest.mark.parametrize(
    ("first", "fights"), [("random", 50_001), ("perfect", 50_001), ("scholar", 230)]
)
def test_a_seed_gives_one_result_for_any_jobs(first, fights):
    tables = DuelTables(DuelRules(health=6), EVEN)
    one, two, other = (
        simulate(tables, [first, "random"], fights, seed, jobs)
        for seed, jobs in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two != other
    assert one.fights == fights


def test_memory_does_not_grow_with_the_fights():
    tables = DuelTables(DuelRules(health=1), PAIR)
    peaks = []
    for fights in (1, 100_000, 5_000_000):
        tracemalloc.start()
        simulate(tables, ["random", "random"], fights, seed=1, jobs=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 20_000


def test_the_intervals():
    tally = Tally(wins=81, losses=182, rounds=2630, squared_rounds=26_300 + 262 * 263)
    assert tally.interval(81) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert tally.interval(0) == pytest.approx((0, 0.0144), abs=1e-4)
    assert tally.rounds_interval() == pytest.approx((8.04, 11.96), abs=1e-3)
    assert Tally(wins=1, rounds=5, squared_rounds=25).rounds_interval() is None
