from functools import cache
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import advisor_of
from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE
from tiltyard.games.hero.rules.game import Hero, HeroState
from tiltyard.games.hero.rules.parameters import PRESETS, HeroRules
from tiltyard.games.hero.solver.solution import solve_hero

spans = st.tuples(st.integers(1, 4), st.integers(0, 2)).map(lambda pair: (pair[0], sum(pair)))


def small_rules(turn_limit):
    return st.builds(
        HeroRules,
        lives=st.integers(1, 20),
        attack=st.integers(1, 6),
        kills=st.integers(1, 3),
        turn_limit=turn_limit,
        monster_weight=st.integers(1, 3),
        apple_weight=st.integers(0, 2),
        sword_weight=st.integers(0, 2),
        monster_lives=spans,
        monster_attack=spans,
        apple_lives=spans,
        sword_attack=spans,
        inclusive=st.booleans(),
    )


def one_step(game, state, worth, best):
    if game.mover(state) != CHANCE:
        return best(worth(game.after(state, move)[0]) for move in game.choices(state))
    chances = game.chances(state)
    total = sum(weight * worth(game.after(state, move)[0]) for move, weight in chances.items())
    return total / sum(chances.values())


def test_the_check_figures():
    classic, siege = (solve_hero(PRESETS[name]) for name in ("classic", "siege"))
    assert (classic.win, classic.turns) == (1, pytest.approx(44.9030, abs=5e-5))
    assert siege.win == pytest.approx(0.696305, abs=5e-7)


@given(small_rules(st.integers(1, 5)))
def test_a_siege_equals_a_full_search_of_the_real_game(rules):
    game = Hero(rules)

    @cache
    def chance(state):
        outcome = game.outcome(state)
        return outcome.result == "win" if outcome else one_step(game, state, chance, max)

    assert solve_hero(rules).win == pytest.approx(chance(game.start()), abs=1e-12)


@given(small_rules(st.integers(1, 5)))
def test_a_sieges_length_is_that_of_following_the_coach(rules):
    game = Hero(rules)
    advisor = advisor_of("hero", game)

    @cache
    def turns(state):
        if game.outcome(state):
            return state.turn - 1
        if game.mover(state) == CHANCE:
            return one_step(game, state, turns, None)
        return turns(game.after(state, advisor.advise(state).best)[0])

    assert solve_hero(rules).turns == pytest.approx(turns(game.start()), abs=1e-9)


@given(small_rules(st.just(0)))
def test_without_a_limit_each_position_is_one_turn_more_than_its_best_sequel(rules):
    game, solution = Hero(rules), solve_hero(rules)

    def turns(state):
        if state.dead:
            return inf
        if state.phase != "road":
            return one_step(game, state, turns, min)
        return solution.worth(state.kills, state.attack, state.lives)

    for kills in range(rules.kills):
        for lives in (1, 4, rules.lives):
            state = HeroState(lives, rules.attack, kills)
            assert turns(state) == pytest.approx(1 + one_step(game, state, turns, min))


def test_rules_that_cannot_be_won():
    assert solve_hero(HeroRules(apple_weight=0))[2:] == (0, inf)
    assert solve_hero(HeroRules(apple_weight=0, lives=50)).win == 1


def test_rules_too_large_are_refused():
    with pytest.raises(Refusal, match="too large"):
        solve_hero(HeroRules(kills=100, turn_limit=1000))
