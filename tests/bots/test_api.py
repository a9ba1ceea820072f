import re

import numpy as np
import pytest

from tests.support import ROOT
from tiltyard import api


@pytest.mark.parametrize("page", ["api.md", "bots.md", "environments.md"])
def test_the_examples_in_the_docs_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_docs_name_everything_that_is_offered():
    page = (ROOT / "docs/api.md").read_text()
    assert [name for name in api.__all__ if f"`{name}" not in page] == []


def test_a_function_that_fails_forfeits_or_raises():
    played = api.play("duel", lambda view: "kick", "random")
    assert (played.result, played.moves) == ("loss", ("forfeit",))
    assert "'kick'" in played.forfeit
    with pytest.raises(api.Forfeit, match="ZeroDivisionError"):
        api.odds(api.positional(lambda view: 1 / 0), "random")


def test_a_bot_sees_the_past_from_its_own_side():
    views = []
    played = api.play("duel", "berserker", lambda view: views.append(view) or "rest", rules="quick")
    assert played.result == "win"
    assert views[1].history == (("rest", "strike"),)
    assert (views[1].round, views[1].me.health, views[1].foe.stamina) == (2, 8, 1)


def test_a_bot_sees_how_each_pair_of_moves_can_go():
    views = []
    api.play("duel", "turtle", lambda view: views.append(view) or "rest", rules="fair", seed=1)
    view = views[0]  # 2/4/2 against 4/2/2: two points of agility add 6% in a clash.
    assert (view.me.health, view.foe.health) == (15, 9)
    assert sorted(view.outcomes("half", "strike")) == [(0.44, 0, 4), (0.56, 1, 0)]
    assert view.outcomes("block", "strike") == ((1, 0, 2),)


class Berserker:
    def __call__(self, view):
        return view.legal_moves[0]


def test_what_python_users_pass_means_the_same():
    usual = api.play("duel", "berserker", "turtle", rules={"health": 12, "recovery": 0.7}, seed=3)
    rules = {"preset": "quick", "recovery": np.float32(0.7), "stat_range": np.array([1, 5])}
    for builds in (((4, 2, 2), [2, 4, 2]), np.array([[4, 2, 2], [2, 4, 2]])):
        options = {"builds": builds, "rules": rules | {"points": np.int8(8)}, "seed": np.int64(3)}
        assert api.play("duel", Berserker, "Turtle", **options) == usual
    assert api.solve_cards(np.array([14, 9, 7])) == api.solve_cards((14, 9, 7))
    assert api.play("hero", Berserker, rules={"inclusive": np.True_}).forfeit is None


@pytest.mark.parametrize("name", ["novice", "reader", "master"])
def test_every_card_opponent_can_take_the_players_seat(name):
    assert api.play("cards", name, "novice", rules={"chips": 9}, seed=1).forfeit is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.play("hero", "perfect"), "no built-in players.*give a function"),
        (lambda: api.play("campaign", "careful", rules="classic"), "is retired"),
        (lambda: api.play("chess", "random"), "known ones: hero, duel, cards"),
        (lambda: api.play("duel", "random"), "takes 2 player"),
        (lambda: api.play("duel", None, "random"), "a player is a name"),
        (lambda: api.odds(5, "random"), "a player is a name"),
        (lambda: api.solve_duel("4/2/2"), "builds are a pair"),
        (lambda: api.solve_duel([(4, 2, 2), (2.5, 3.5, 2)]), "a build is"),
        (lambda: api.solve_hero(None), "rules are a preset's name"),
        (lambda: api.solve_hero({"preset": "seige"}), "nearest is 'siege'"),
        (lambda: api.solve_hero({"lives": np.float64("nan")}), "lives must be"),
        (lambda: api.solve_hero({3: 4}), "unknown key '3'"),
        (lambda: api.solve_cards((10, 10)), "three counts"),
    ],
)
def test_anything_else_is_a_value_error_that_says_why(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
