import copy
import pickle

import gymnasium
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from tiltyard import api
from tiltyard.envs import SoloDuelEnv
from tiltyard.sandbox import lifeline

SHORT = {"health": 6}


def rewards(env, episodes):
    """Those of a berserker: the first action that the mask allows, but never a block."""
    for _episode in range(episodes):
        (_seen, info), over = env.reset(), False
        while not over:
            action = next(one for one in (0, 1, 3) if info["action_mask"][one])
            _seen, reward, over, _cut, info = env.step(action)
        yield reward


@pytest.mark.parametrize("opponent", ["perfect", "scholar"])
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(opponent):
    check_env(gymnasium.make("tiltyard/Duel-v0", opponent=opponent, rules=SHORT).unwrapped)


@pytest.mark.parametrize("opponent", ["perfect", "turtle"])
def test_the_mean_reward_is_the_exact_one(opponent):
    env = SoloDuelEnv(opponent, "3/3/2", "4/2/2", rules=SHORT)
    env.reset(seed=1)
    exact = api.odds("berserker", opponent, builds=("3/3/2", "4/2/2"), rules=SHORT)
    assert sum(rewards(env, 1000)) / 1000 == pytest.approx(exact.win - exact.loss, abs=0.09)


def test_a_function_can_be_the_opponent_and_sees_no_pending_move():
    views = []
    env = SoloDuelEnv(lambda view: views.append(view) or "rest", "4/2/2", "2/4/2", rules=SHORT)
    assert list(rewards(env, 1)) == [1]
    assert [(one.me.health, one.history) for one in views] == [(6, ()), (2, (("rest", "strike"),))]
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_seeded_copy_plays_alike_even_after_a_refused_action(clone):
    env = SoloDuelEnv(rules=SHORT)
    env.reset(seed=1)
    twin = clone(env)
    with pytest.raises(ValueError, match="whole number from 0"):
        env.step(4)
    assert list(rewards(env, 30)) == list(rewards(twin, 30))


def test_an_unknown_opponent_is_refused_at_once():
    with pytest.raises(ValueError, match="the nearest is 'perfect'"):
        SoloDuelEnv("prefect")
    with pytest.raises(ValueError, match="a build is"):
        gymnasium.make("tiltyard/Duel-v0", first=4)


def test_closing_stops_a_bots_process(file):
    before = set(lifeline._children)
    env = SoloDuelEnv(file("def bot(view): return 'rest'", "b.py") + ":bot")
    (child,) = lifeline._children.keys() - before
    env.close()
    assert child.returncode is not None
