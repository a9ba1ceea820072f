"""Perfect play, the coach and the lab under a round limit, held to a slow oracle."""

import json
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.lab.odd_rules import small_duels
from tests.support import advisor_of
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import unwatched
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.solver import countdown as module
from tiltyard.games.duel.solver.countdown import PRESET_HORIZON, Countdown, countdown
from tiltyard.games.duel.solver.equilibrium import DISCOUNT
from tiltyard.games.duel.solver.kernels.engines import LAB, PLAIN
from tiltyard.games.duel.solver.odds import exact_odds
from tiltyard.games.duel.solver.solution import exploitability, solve
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.games.duel.solver.weakness import weakness

PAIR = (Build(4, 2, 2), Build(2, 4, 2))
SIX_ROUNDS = 'preset = "quick"\nround_limit = 6'


def next_states(duel, state, mine, his):
    state = duel.apply(duel.apply(state, mine)[0], his)[0]
    weights = duel.chances(state) if state.chosen else {None: 1}
    for move, weight in weights.items():
        reached = duel.apply(state, move)[0] if move else state
        yield weight / sum(weights.values()), replace(reached, recent=())


def check_by_oracle(duel, start):
    """Walks every line of play through the game itself. In each position, neither side may have a
    move that does better than its mix, and the coach must show the chances that the mixes give."""
    perfect, coach = countdown(duel).strategy, advisor_of("duel", duel)

    @cache
    def figures(state):
        """The first fighter's value, and his chances to win and to draw."""
        if outcome := duel.outcome(state):
            return np.array(
                {"win": (1, 1, 0), "draw": (0, 0, 1), "loss": (-1, 0, 0)}[outcome.result]
            )
        views = [duel.view(state, seat) for seat in (0, 1)]
        x, y = (np.array([perfect.mix(v).get(m, 0) for m in v.legal_moves]) for v in views)
        cells = np.array(
            [
                [
                    sum(chance * figures(one) for chance, one in next_states(duel, state, a, b))
                    for b in views[1].legal_moves
                ]
                for a in views[0].legal_moves
            ]
        )
        assert max(cells[..., 0] @ y) - min(x @ cells[..., 0]) < 1e-6
        value, win, draw = np.einsum("a,b,abk->k", x, y, cells)
        assert coach.standing(state, 0) == pytest.approx(win + draw / 2, abs=1e-5)
        shown = coach.advise(views[1]).options.values()
        assert sum(one.share * one.draw for one in shown) == pytest.approx(draw, abs=1e-5)
        return np.array((DISCOUNT * value, win, draw))

    return figures(start)


@settings(max_examples=15)
@example(DuelTables(DuelRules(health=6, round_limit=6), PAIR))
@example(DuelTables(DuelRules(health=2, round_limit=50, half_share=1), (Build(3, 4, 1),) * 2))
@given(
    small_duels(health=st.integers(1, 4), round_limit=st.integers(1, 7)).filter(
        lambda tables: tables.positions < 600
    )
)
def test_play_the_coach_and_the_lab_are_the_oracles(tables):
    value, win, draw = check_by_oracle(tables.duel, tables.duel.start())
    solution, odds = solve(tables), exact_odds(tables, ["perfect"] * 2)
    assert (solution.value, odds.win, odds.draw) == pytest.approx((value, win, draw), abs=1e-6)
    assert exploitability(solution) < 1e-6


def test_the_last_rounds_of_a_stand_off_under_the_usual_limit():
    duel = Duel(PRESETS["quick"], PAIR)
    late = DuelState((500, 600), duel.start().stamina, duel.rules.round_limit - 5)
    assert check_by_oracle(duel, late)[2] > 0.3


def test_the_coach_calls_a_draw_where_the_lab_does(cli, file):
    rules = ("--rules", file(SIX_ROUNDS))
    lab = json.loads(cli("lab", "solve", "duel", "4/2/2", "2/4/2", *rules, "--json").out)
    out = " ".join(cli("duel", "4/2/2:human", "2/4/2:perfect", "--coach", *rules).out.split())
    assert (lab["win"], lab["draw"]) == pytest.approx((0, 1))
    assert "as good as drawn, whatever you play now: your chance to win is 0%" in out


def test_the_review_of_a_sure_draw_claims_no_chance_to_win_and_no_fault(cli, file):
    fight = ("duel", "4/2/2:human", "2/4/2:perfect", "--rules", file(SIX_ROUNDS), "--seed", 1)
    cli(*fight, typed="1 " * 6)
    out = cli("review").out
    assert "Score (draw: 50%)" in out
    assert "hance to win" not in out
    assert "predictable" not in out


def test_plain_python_and_compiled_code_agree():
    duel = Duel(DuelRules(health=5, round_limit=9), PAIR)
    plain, compiled = (Countdown(duel, unwatched, one) for one in (PLAIN, LAB))
    assert plain.chances(9) == compiled.chances(9)
    assert plain.mixes(9) == compiled.mixes(9)


def test_leaks_add_up_under_a_short_limit():
    tables = DuelTables(DuelRules(health=4, round_limit=8), PAIR)
    found = weakness(tables, "random", count=10**4)
    assert sum(leak.loss for leak in found.leaks) == pytest.approx(found.exploitability, abs=1e-6)
    assert weakness(tables, "perfect").exploitability < 1e-7 < found.exploitability


def test_a_preset_is_played_with_no_more_solving(monkeypatch):
    monkeypatch.setattr(Countdown, "measured_horizon", None)
    monkeypatch.setattr(module, "count_down_row", None)
    duel = Duel(PRESETS["fair"], PAIR)
    view = duel.view(replace(duel.start(), rounds=5000), 0)
    perfect = countdown(duel).strategy
    assert perfect.mix(view) == perfect.mix(duel.view(duel.start(), 0))
    assert advisor_of("duel", duel).advise(view).options


def test_the_presets_horizon_is_long_enough():
    """For the slighter builds, which include those whose stand-offs last longest."""
    rules = PRESETS["quick"]
    builds = [build for build in rules.builds() if build.endurance <= 2 <= build.strength]
    for pair in combinations_with_replacement(builds, 2):
        assert (
            countdown(Duel(rules, pair), engine=LAB).measured_horizon(unwatched) <= PRESET_HORIZON
        )


def test_what_is_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(module, "MAX_STEPS", 20_000)
    with pytest.raises(Refusal, match="near the round limit"):
        countdown(Duel(DuelRules(health=12, round_limit=31), PAIR))
    duel = Duel(PRESETS["quick"], PAIR[::-1])
    late = duel.view(replace(duel.start(), rounds=duel.rules.round_limit - 30), 0)
    assert countdown(duel).strategy.mix(late)  # A fight that has begun must go on.
    with pytest.raises(Refusal, match="near the round limit"):
        advisor_of("duel", duel).advise(late)
