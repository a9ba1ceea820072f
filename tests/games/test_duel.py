import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import after
from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE
from tiltyard.core.match import Match
from tiltyard.games.duel.rules.example import PRINTED, play_example
from tiltyard.games.duel.rules.fighters import Fighter, parse_fighter
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGIES

RULES = DuelRules()
STRONG, QUICK, ODD = Build(4, 2, 2), Build(2, 4, 2), Build(3, 2, 3)
builds = st.sampled_from(RULES.builds())
styles = st.sampled_from(list(STRATEGIES.values()))


def duel(*moves, pair=(STRONG, QUICK), **rules):
    return after(Duel(DuelRules(**rules), pair), *moves)[0]


def test_there_are_eighteen_builds():
    assert len(set(RULES.builds())) == 18
    assert all(sum(build) == 8 and 1 <= min(build) <= max(build) <= 5 for build in RULES.builds())


@pytest.mark.parametrize("build", [Build(6, 1, 1), Build(4, 4, 0), Build(3, 3, 3)])
def test_other_builds_are_refused(build):
    with pytest.raises(Refusal, match=str(build)):
        Duel(RULES, (build, QUICK))


@pytest.mark.parametrize(
    ("first", "second", "health", "stamina"),
    [
        ("strike", "rest", (5000, 4600), (100, 200)),
        ("half", "rest", (5000, 4800), (150, 200)),
        ("strike", "block", (5000, 5000), (100, 150)),
        ("block", "strike", (5000, 5000), (150, 100)),
        ("strike", "half", (4900, 5000), (100, 150)),
        ("block", "block", (5000, 5000), (150, 150)),
        ("rest", "rest", (5000, 5000), (200, 200)),
    ],
)
def test_a_round(first, second, health, stamina):
    state = duel(first, second).state
    assert (state.health, state.stamina) == (health, stamina)


def test_half_of_an_odd_strength_is_not_rounded():
    assert duel("half", "rest", pair=(ODD, QUICK)).state.health == (5000, 4850)


def test_equal_agility_tosses_a_fair_coin():
    match = duel("strike", "strike", pair=(STRONG, ODD))
    assert match.mover == CHANCE
    assert match.game.chances(match.state) == {"coin 1": 1, "coin 2": 1}
    assert match.game.apply(match.state, "coin 1")[0].health == (5000, 4600)
    assert match.game.apply(match.state, "coin 2")[0].health == (4700, 5000)


def test_an_action_needs_its_whole_cost():
    usual, free = (one.move_table(Build(4, 2, 2)) for one in (RULES, DuelRules(block_cost=0)))
    assert usual.affordable(100) == ACTIONS
    assert usual.affordable(50) == ("half", "block", "rest")
    assert usual.affordable(0) == free.affordable(0) == ("rest",)


def test_the_fight_ends_at_no_health_or_at_the_round_limit():
    assert duel("strike", "rest", health=3).outcome == ("win", "knockout")
    assert duel("rest", "strike", health=2).outcome == ("loss", "knockout")
    match = duel(*["rest"] * 19_998)
    assert match.outcome is None
    list(match.replay(["rest", "rest"]))
    assert match.outcome == ("draw", "time")


def test_the_statements_example_needs_a_full_half_strike():
    assert play_example(RULES)[-1].health == (4600, 4800)
    as_printed = play_example(DuelRules(half_share=1.0))
    assert as_printed[-1].health == (4600, 4600)
    assert all(printed.agrees_with(one) for printed, one in zip(PRINTED, as_printed, strict=True))


@given(builds, builds, styles, styles, st.integers(0, 999), st.sampled_from([0.3, 1.0, 1.7]))
def test_stamina_and_health_stay_in_range(first, second, one, other, seed, recovery):
    rules = DuelRules(health=12, recovery=recovery, round_limit=200)
    match = Match(Duel(rules, (first, second)), seed, {0: one, 1: other})
    for step in match.advance():
        for seat, build in enumerate((first, second)):
            assert 0 <= match.state.stamina[seat] <= 100 * build.endurance
            assert 0 <= match.state.health[seat] <= step.before.health[seat]


def test_the_second_fighter_cannot_see_the_first_ones_choice():
    assert len({duel("half", "block", action).view for action in ACTIONS}) == 1


def test_random_and_berserker_have_their_fixed_meanings():
    fresh, winded = duel().view, duel("strike", "rest", "half", "rest").view
    assert STRATEGIES["random"].mix(fresh) == dict.fromkeys(ACTIONS, 0.25)
    assert STRATEGIES["random"].mix(winded) == dict.fromkeys(ACTIONS[1:], 1 / 3)
    assert STRATEGIES["berserker"].mix(fresh) == {"strike": 1}
    assert STRATEGIES["berserker"].mix(winded) == {"half": 1}
    assert STRATEGIES["berserker"].mix(duel(*["strike", "rest"] * 2).view) == {"rest": 1}


def test_the_styles_all_differ():
    match = Match(Duel(RULES, (STRONG, QUICK)), 1, dict.fromkeys((0, 1), STRATEGIES["random"]))
    views = [match.game.view(step.before, 0) for step in match.advance()]
    assert len({str([style.mix(v) for v in views]) for style in STRATEGIES.values()}) == 6


def test_the_scholar_answers_one_position_by_the_foes_habit():
    def lessons(habit):
        match = duel(*["rest", habit, "rest", "rest"] * 5, pair=(ODD, Build(4, 3, 1)), health=500)
        return STRATEGIES["scholar"].mix(match.view)

    assert set(lessons("strike")) == {"block"}
    assert set(lessons("rest")) == {"strike"}


def test_fighters_are_parsed():
    assert parse_fighter("4/2/2") == Fighter(STRONG, "random", "")
    assert parse_fighter("=Sir A=B=2/4/2:human") == Fighter(QUICK, "human", "=Sir A=B")
    for text in ("4/2", "4/2/2:", "٤/2/2", "x" * 65 + "=4/2/2"):
        with pytest.raises(Refusal):
            parse_fighter(text)


def ways(actions, **rules):
    """For 4/2/2 against 2/4/2: each pair of healths that the round can leave, with its chance."""
    match = after(Duel(RULES.changed(rules), (Build(4, 2, 2), Build(2, 4, 2))), *actions.split())[0]
    if not match.state.chosen:
        return {match.state.health: 1}
    weights = match.game.chances(match.state)
    return {
        match.game.apply(match.state, move)[0].health: round(weight / sum(weights.values()), 6)
        for move, weight in weights.items()
    }


@pytest.mark.parametrize(
    ("actions", "rules", "expected"),
    [
        ("strike strike", {"clash_chance": 0.05}, {(5000, 4600): 0.4, (4800, 5000): 0.6}),
        ("strike strike", {"clash_chance": 0.3}, {(4800, 5000): 1}),
        ("strike rest", {"strike_miss": 0.2}, {(5000, 4600): 0.8, (5000, 5000): 0.2}),
        ("strike block", {"strike_miss": 0.2}, {(5000, 5000): 1}),
        (
            "strike half",
            {"strike_miss": 0.2, "half_miss": 0.1},
            {(4900, 5000): 0.9, (5000, 4600): 0.08, (5000, 5000): 0.02},
        ),
        ("strike block", {"strike_pierce": 0.25, "block_riposte": 1}, {(5000, 4900): 1}),
        ("half block", {"strike_pierce": 0.25, "block_riposte": 0.5}, {(4900, 5000): 1}),
        ("rest rest", {"build_health": {"2/4/2": 7}}, {(5000, 700): 1}),
    ],
)
def test_the_rules_that_the_statement_lacks(actions, rules, expected):
    assert ways(actions, **rules) == expected
