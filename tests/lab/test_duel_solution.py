from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.lab.odd_rules import geared, geared_duels, small_duels
from tiltyard.core.errors import Refusal
from tiltyard.games.duel.pages.chances import preset_chances
from tiltyard.games.duel.rules.game import DuelState
from tiltyard.games.duel.rules.moves import ACTIONS, Move
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.balance import balance
from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.match_ups import MatchUps, match_ups
from tiltyard.games.duel.solver.odds import exact_odds
from tiltyard.games.duel.solver.policies import policies
from tiltyard.games.duel.solver.solution import exploitability, solve
from tiltyard.games.duel.solver.tables import DuelTables

QUICK = DuelRules(health=12)
FREE_GUARD = {"strike_cost": 1.5, "half_cost": 0, "block_cost": 0, "recovery": 0.5}
UNSURE_BLOWS = {"clash_chance": 0.07, "strike_miss": 0.5, "half_miss": 0.25, "strike_pierce": 0.5}
DEFEATS_NEWTON = DuelTables(
    DuelRules(health=4, **FREE_GUARD, **UNSURE_BLOWS), (Build(2, 5, 1), Build(4, 2, 2))
)
"""A stand-off in which Newton's method cycles, and the slower method needs thousands of passes."""


@pytest.mark.parametrize(
    ("first", "second", "value", "win"),
    [((4, 2, 2), (2, 4, 2), 0.9165139, 0.9628), ((3, 3, 2), (4, 2, 2), 0.6207039, 0.8136)],
)
def test_the_check_figures(first, second, value, win):
    tables = DuelTables(DuelRules(), (Build(*first), Build(*second)))
    turned = DuelTables(tables.rules, tables.builds[::-1])
    assert solve(tables).value == pytest.approx(value, abs=1e-7) == -solve(turned).value
    assert exact_odds(tables, ["perfect"] * 2).win == pytest.approx(win, abs=1e-4)


def test_no_pair_can_be_exploited():
    """At 12 health; benchmarks.proof does the same at 50."""
    pairs = list(combinations_with_replacement(QUICK.builds(), 2))
    assert len(pairs) == 171
    assert max(exploitability(solve(DuelTables(QUICK, pair))) for pair in pairs) <= 1e-6


def test_nearly_equal_actions_do_not_upset_the_solver():
    tables = DuelTables(DuelRules(health=10), (Build(1, 2, 5),) * 2)
    assert exploitability(solve(tables)) <= 1e-7


@settings(max_examples=60)
@example(DuelTables(DuelRules(2, 8, (1, 5), 3, 1, 0, 0.5, 1), (Build(2, 3, 3), Build(5, 1, 2))))
@example(
    DuelTables(DuelRules(2, 8, (1, 5), 0.5, 0.25, 0, 0.5, 0.3), (Build(2, 4, 2), Build(3, 3, 2)))
)
@given(small_duels(health=st.integers(1, 5)))
def test_odd_rules_are_solved_too(tables):
    assert exploitability(solve(tables)) <= 1e-6


@pytest.mark.parametrize("names", [("random", "perfect"), ("perfect", "turtle")])
def test_the_proof_catches_a_flawed_side(names):
    tables = DuelTables(QUICK, (Build(3, 3, 2), Build(4, 2, 2)))
    assert exploitability(solve(tables)._replace(mixes=policies(tables, names))) > 0.2


def walked(duel, state):
    """Where a round can lead once both have chosen, by the game's own moves of chance."""
    if not state.chosen:
        return [(1, DuelState(state.health, state.stamina))]
    weights = duel.chances(state)
    total = sum(weights.values())
    return [
        (weights[one] / total, *walked(duel, duel.apply(state, one)[0])[0][1:]) for one in weights
    ]


@settings(max_examples=40)
@example(DEFEATS_NEWTON)
@given(small_duels(health=st.integers(1, 3)).filter(lambda t: t.positions < 2000) | geared_duels())
def test_the_solution_is_the_oracles(tables):
    """The oracle walks the endless game. Shapley's equations have one solution, and these values
    are it if, in every position, neither side has a move that does better than its mix."""
    duel, solution = tables.duel, solve(tables)
    met, seen = [duel.start()], set()

    def worth(state):
        if outcome := duel.outcome(state):
            return 1 if outcome.result == "win" else -1
        if state not in seen:
            seen.add(state)
            met.append(state)
        return solution.values.usual[tables.position(state.health, state.stamina)]

    def payoff(state, mine, his):
        chosen = duel.apply(duel.apply(state, mine)[0], his)[0]
        return DISCOUNT * sum(chance * worth(one) for chance, one in walked(duel, chosen))

    for state in met:
        legal = [duel.view(state, seat).legal_moves for seat in (0, 1)]
        mixes = (mix.usual[tables.position(state.health, state.stamina)] for mix in solution.mixes)
        x, y = (mix[list(map(ACTIONS.index, one))] for mix, one in zip(mixes, legal, strict=True))
        matrix = [[payoff(state, a, b) for b in legal[1]] for a in legal[0]]
        assert abs(min(np.dot(x, matrix)) - worth(state)) < 1e-9
        assert abs(max(np.dot(matrix, y)) - worth(state)) < 1e-9
    assert exploitability(solution) <= 1e-6


@pytest.mark.parametrize(
    ("rest", "cause"), [(Move(-100, damage=-100), "restores health"), (Move(0), "restores stamina")]
)
def test_what_layers_cannot_hold_is_refused(rest, cause):
    usual = QUICK.move_table(Build(3, 3, 2))
    odd = usual._replace(moves=(*usual.moves[:3], rest))
    with pytest.raises(Refusal, match=cause):
        geared(usual, odd)


@pytest.mark.parametrize(
    ("rules", "strategy"),
    [
        (DuelRules(health=5, points=6), "perfect"),
        (DuelRules(health=5, points=5), "fencer"),
        (DuelRules(health=4, points=5, block_cost=0, round_limit=60), "perfect"),
        (
            DuelRules(health=4, points=6, clash_chance=0.1).changed({"build_health": {"1/2/3": 7}}),
            "perfect",
        ),
    ],
)
def test_the_table_holds_each_pairs_odds(rules, strategy):
    table = match_ups(rules, strategy)
    for row, first in enumerate(table.builds):
        for column, second in enumerate(table.builds):
            odds = exact_odds(DuelTables(rules, (first, second)), [strategy] * 2)
            assert table.win[row, column] == pytest.approx(odds.win, abs=1e-6)


def test_the_classic_choice_of_build():
    builds, win, _shares = preset_chances("classic", "perfect")
    found = balance(MatchUps(builds, np.array(win)))
    shares = {str(build): round(share, 3) for build, share in found.equilibrium.items()}
    assert shares == {"3/3/2": 0.437, "5/1/2": 0.338, "4/2/2": 0.225}
    assert Build(1, 2, 5) in found.never_worth_taking
    assert not set(found.equilibrium) & set(found.never_worth_taking)


def test_a_build_beaten_only_by_a_mix_is_never_worth_taking():
    edge = np.array([[0, 1, -1, 0.1], [-1, 0, 1, 0.1], [1, -1, 0, 0.1], [-0.1, -0.1, -0.1, 0]])
    found = balance(MatchUps(["rock", "paper", "scissors", "dull"], (1 + edge) / 2))
    assert found.never_worth_taking == ["dull"]
    assert found.equilibrium == pytest.approx(dict.fromkeys(["rock", "paper", "scissors"], 1 / 3))
