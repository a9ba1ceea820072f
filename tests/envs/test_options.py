import copy
import pickle
from functools import partial

import numpy as np
import pytest
from pettingzoo.test.state_test import test_parallel_env as check_state

from tiltyard.envs import HeroEnv, SoloDuelEnv, cards_env, duel_env


def openings(env):
    return str([env.reset()[0] for _ in range(30)])


@pytest.mark.parametrize("make", [cards_env, HeroEnv])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_copies_share_their_dice_only_if_seeded(make, clone):
    env = make()
    for _state in ("new", "used"):
        assert len({openings(clone(env)) for _ in range(4)}) == 4
        env.reset()
    env.reset(seed=np.int64(1))
    assert len({openings(clone(env)) for _ in range(4)}) == 1


def test_a_generator_given_to_hero_is_used():
    one, other = HeroEnv(), HeroEnv()
    one.np_random, other.np_random = np.random.default_rng(1), np.random.default_rng(1)
    assert openings(one) == openings(other)


@pytest.mark.parametrize("make", [duel_env, cards_env, HeroEnv, partial(SoloDuelEnv, "fencer")])
def test_render_mode_and_seed_are_checked(make):
    env = make(render_mode=None)
    with pytest.raises(ValueError, match="a seed is a whole number"):
        env.reset(seed=0.5)
    with pytest.raises(ValueError, match="render_mode must be None"):
        make(render_mode="human")


@pytest.mark.parametrize("make", [duel_env, cards_env])
def test_the_state_is_both_observations(make):
    env = make()
    seen, _infos = env.reset(seed=1)
    assert env.state().tolist() == [n for one in seen.values() for n in one["observation"]]
    assert env.state_space.contains(env.state())
    check_state(env)


def test_builds_may_be_tuples():
    env = duel_env((4, 2, 2), np.array([2, 4, 2]), rules={"preset": "quick"})
    assert env.reset()[0]["player_0"]["observation"][:8].tolist()[::2] == [1200, 4, 2, 200]
