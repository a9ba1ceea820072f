import math
import random
from functools import cache

import numpy as np
import pytest

from tests.support import sampled
from tiltyard import api
from tiltyard.core.game import CHANCE
from tiltyard.games.hero.bots import view_of
from tiltyard.games.hero.rules.game import Hero
from tiltyard.games.hero.rules.parameters import HeroRules
from tiltyard.games.hero.solver import answers

DICE = random.Random(1)
SMALL = {
    "lives": 4,
    "attack": 3,
    "kills": 2,
    "turn_limit": 5,
    "monster_weight": 3,
    "monster_lives": [1, 4],
    "monster_attack": [2, 5],
    "apple_lives": [1, 2],
    "sword_attack": [2, 5],
}


def careful(view):
    if view.monster is None:
        return "take" if view.sword > view.attack else "leave"
    lives, attack = view.monster
    return "fight" if view.attack > lives and view.lives >= attack else "flee"


def when(condition):
    return lambda view: view.legal_moves[0 if condition(view, view.monster or (3, 1)) else 1]


def lives_a_kill(view):
    try:
        return view.lives / view.kills
    except ZeroDivisionError:
        return 3


BOTS = {
    "careful": careful,
    "reckless": when(lambda v, m: True),
    "linear": when(
        lambda v, m: 0.7 * (v.lives - m[1]) + 1 > (5 - v.turn) / (2 - v.kills) - m[0] // 2
    ),
    "equal": when(lambda v, m: v.turn == 2 or v.lives != 4 or 9 - v.lives * 2 == m[0]),
    "itself": when(lambda v, m: v.lives * v.lives - v.lives > 14 and bool(v.kills - 1)),
    "clipped": when(lambda v, m: min(v.lives, 5) + max(v.turn, 3) - abs(m[0] - 2) > 7),
    "modular": when(lambda v, m: (v.lives + v.turn) % 3 and 2 ** m[0] < 12 / (v.lives + 1) + 5),
    "tabular": when(lambda v, m: [0, 1, 1][v.kills + 1] and {3: 1, 4: 1}.get(v.lives)),
    "library": when(lambda v, m: math.log1p(v.lives) > np.sqrt(np.array([v.turn, m[0]])).mean()),
    "typed": when(lambda v, m: isinstance(v.lives, int) and v.lives.bit_length() > 2),
    "textual": when(lambda v, m: "5" in f"{v.lives}{v.turn!s}"),
    "bitwise": when(
        lambda v, m: [0, 1, 0, 1, 1, 0, 1, 1][v.lives >> 1] or divmod(v.turn, 2)[1] & 1
    ),
    "untraceable": when(lambda v, m: type(v.lives) is int and v.lives < 8),
    "catching": when(lambda v, m: lives_a_kill(v) > 2),
    "mixing": lambda v: dict(zip(v.legal_moves, (v.lives, v.turn + 1), strict=True)),
}


def by_the_rules(rules, bot):
    """The chance to win and the mean turns, by playing out every game."""
    game = Hero(HeroRules().changed(rules))

    @cache
    def worth(state):
        if outcome := game.outcome(state):
            return np.array([outcome.result == "win", state.turn - 1])
        moves = game.chances(state) if game.mover(state) == CHANCE else bot(view_of(game, state))
        moves = {moves: 1} if isinstance(moves, str) else moves
        total = sum(weight * worth(game.after(state, move)[0]) for move, weight in moves.items())
        return total / sum(moves.values())

    return worth(game.start())


@pytest.mark.parametrize("inclusive", sampled([False, True], 2))
@pytest.mark.parametrize("name", BOTS)
def test_the_odds_are_those_of_every_game_played_out(name, inclusive):
    rules = SMALL | {"inclusive": inclusive}
    found = api.hero_odds(BOTS[name], rules=rules)
    assert [found.win, found.rounds] == pytest.approx(by_the_rules(rules, BOTS[name]), abs=1e-12)


@pytest.mark.parametrize("limit", sampled([5, 0], 2))
def test_the_solutions_policy_reaches_the_solutions_figures(limit):
    rules = SMALL | {"turn_limit": limit}
    best = api.solve_hero(rules)

    def follower(view):
        lives = min(view.lives, 20)  # More make no difference under these rules.
        knight = {"lives": lives, "attack": view.attack, "kills": view.kills}
        turn = view.turn if limit else 1
        return best.policy(**knight, turn=turn, monster=view.monster, sword=view.sword)

    found = api.hero_odds(follower, rules=rules)
    assert found.win == pytest.approx(best.win)
    assert limit or found.rounds == pytest.approx(best.turns)


def test_a_whole_siege_needs_few_questions(monkeypatch):
    monkeypatch.setattr(answers, "MAX_QUESTIONS", 3000)
    assert api.hero_odds(careful, rules="siege").win == pytest.approx(0.45052012)
    with pytest.raises(ValueError, match="over 3000 kinds of position"):
        api.hero_odds(BOTS["modular"], rules="siege")


def test_a_failure_counts_only_where_a_game_can_get():
    assert api.hero_odds(when(lambda v, m: m[1] / v.lives < 1), rules=SMALL).win > 0
    with pytest.raises(api.Forfeit, match="ZeroDivisionError"):
        api.hero_odds(when(lambda v, m: m[1] / v.lives <= 1), rules=SMALL)


@pytest.mark.parametrize(
    ("bot", "rules", "cause"),
    [
        (when(lambda v, m: DICE.random() < 0.5), SMALL, "in two ways"),
        (when(lambda v, m: random.random() < 0.999), SMALL, "dice of its own"),
        (when(lambda v, m: False), SMALL | {"turn_limit": 0}, "100% .* last over 1000 turns"),
        ("bot.py:careful", SMALL, "as a function or a class"),
        (careful, {"kills": 100, "turn_limit": 1000}, "too large"),
    ],
)
def test_what_has_no_exact_odds_is_refused(bot, rules, cause):
    with pytest.raises(ValueError, match=cause):
        api.hero_odds(bot, rules=rules)
