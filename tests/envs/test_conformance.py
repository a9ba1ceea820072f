"""The libraries' own checks, and what all the environments promise alike."""

import importlib
import sys
from functools import partial

import gymnasium
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils import parallel_to_aec

from tiltyard.envs import HeroEnv, cards_env, duel_env

two_seats = pytest.mark.parametrize(
    "make",
    [duel_env, partial(duel_env, "4/2/2", rules="quick"), cards_env, partial(cards_env, swap=True)],
    ids=["duel", "quick duel", "cards", "cards with a swap"],
)


@two_seats
@pytest.mark.filterwarnings("error")
def test_pettingzoo_accepts_the_parallel_form(make):
    parallel_api_test(make())
    parallel_seed_test(make)


@two_seats
@pytest.mark.filterwarnings("ignore::UserWarning")  # Advice on style, such as to add render().
def test_pettingzoo_accepts_the_turn_by_turn_form(make):
    api_test(parallel_to_aec(make()))
    seed_test(lambda: parallel_to_aec(make()))


@pytest.mark.parametrize("rules", ["siege", "classic", {"kills": 3, "turn_limit": 30}])
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_hero(rules):
    check_env(gymnasium.make("tiltyard/Hero-v0", rules=rules).unwrapped)


@two_seats
@pytest.mark.parametrize("action", [-1, 7, 1.0, "strike", None])
def test_an_action_outside_the_space_is_refused_and_plays_nothing(make, action):
    env, twin = make(), make()
    env.reset(seed=1)
    twin.reset(seed=1)
    with pytest.raises(ValueError, match="whole number from 0"):
        env.step({"player_0": 1, "player_1": action})
    with pytest.raises(ValueError, match="needs actions"):
        env.step({"player_0": 1})
    both = {"player_0": 0, "player_1": 0}
    assert repr(env.step(both)) == repr(twin.step(both))


def test_a_step_needs_an_episode():
    with pytest.raises(ResetNeeded):
        duel_env().step({"player_0": 0, "player_1": 0})
    with pytest.raises(ResetNeeded):
        HeroEnv().step(0)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (partial(duel_env, "5/5/5"), "add up to 8"),
        (partial(duel_env, "3/3/2:turtle"), "no strategy"),
        (partial(cards_env, (1, 1, 1)), "a deck needs"),
        (partial(cards_env, (0, 0, 0)), "a deck needs"),
        (partial(cards_env, "10,10,10"), "three counts"),
        (partial(HeroEnv, "picnic"), "no such preset"),
    ],
)
def test_bad_arguments_are_explained(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize("library", ["gymnasium", "pettingzoo"])
def test_a_missing_library_names_the_extra(monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, "tiltyard.envs")
    with pytest.raises(ImportError, match=rf'{library}.*pip install "\.\[rl\]"'):
        importlib.import_module("tiltyard.envs")
