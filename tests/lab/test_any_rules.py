"""The table answers for any legal rules, and its choice of build is an equilibrium."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.lab.odd_rules import small_duels
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.solver.balance import balance
from tiltyard.games.duel.solver.match_ups import match_ups

STRATEGIES = st.sampled_from(["perfect", "random", "fencer"])
small_rules = small_duels(health=st.integers(1, 4), round_limit=st.sampled_from([1, 30])).map(
    lambda tables: tables.rules.changed({"points": 6})
)


@settings(max_examples=10)
@given(small_rules, STRATEGIES)
def test_no_build_beats_the_equilibrium_choice(rules, strategy):
    check_equilibrium(rules, strategy)


@pytest.mark.thorough
@settings(max_examples=10)
@given(small_rules, STRATEGIES)
@example(DuelRules(6, strike_cost=2, block_cost=1.5, recovery=0.5, half_share=1), "perfect")
def test_no_build_beats_it_in_long_fights(rules, strategy):
    check_equilibrium(rules.changed({"round_limit": max(rules.round_limit, 200)}), strategy)


def check_equilibrium(rules, strategy):
    table = match_ups(rules, strategy)
    equilibrium = balance(table).equilibrium
    shares = np.array([equilibrium.get(build, 0) for build in table.builds])
    assert abs(shares.sum() - 1) < 1e-4
    assert (shares @ (table.win - table.win.T)).min() > -1e-4
