from random import Random

import pytest

from tiltyard import api
from tiltyard.envs import duel_env

STRIKE, HALF, BLOCK, REST = range(4)


def both(first, second):
    return {"player_0": first, "player_1": second}


def test_a_round_is_seen_from_each_side():
    env = duel_env("4/2/2", "2/5/1")
    env.reset()
    seen, rewards, over, *_ = env.step(both(HALF, STRIKE))
    slow, quick = [4800, 150, 4, 2, 2], [5000, 0, 2, 5, 1]
    assert seen["player_0"]["observation"].tolist() == [*slow, *quick, 1]
    assert seen["player_1"]["observation"].tolist() == [*quick, *slow, 1]
    assert seen["player_0"]["action_mask"].tolist() == [1, 1, 1, 1]
    assert seen["player_1"]["action_mask"].tolist() == [0, 0, 0, 1]
    assert (rewards, over) == (both(0, 0), both(False, False))


def test_a_fighter_who_cannot_pay_rests():
    env = duel_env("2/5/1", "4/2/2")
    env.reset()
    env.step(both(HALF, REST))
    seen, *_, infos = env.step(both(STRIKE, REST))
    assert seen["player_0"]["observation"][[1, 5]].tolist() == [100, 4900]
    assert infos == both({"illegal_action": True}, {"illegal_action": False})


def test_the_round_limit_is_a_draw():
    env = duel_env(rules={"round_limit": 1})
    env.reset()
    _, rewards, terminated, truncated, _ = env.step(both(STRIKE, REST))
    assert (rewards, terminated, truncated) == (both(0, 0), both(True, True), both(False, False))
    assert env.agents == []


@pytest.mark.parametrize(
    ("first", "rules"), [("4/2/2", "quick"), ("2/5/1", {"preset": "fair", "half_miss": 0.5})]
)
def test_random_play_wins_as_often_as_the_lab_computes(first, rules):
    chance = api.odds("random", "random", builds=(first, "3/3/2"), rules=rules).win
    env, rng, wins = duel_env(first, "3/3/2", rules=rules), Random(0), 0
    for seed in range(1500):
        seen, _ = env.reset(seed=seed)
        while env.agents:
            legal = {agent: seen[agent]["action_mask"].nonzero()[0].tolist() for agent in seen}
            seen, rewards, *_ = env.step({agent: rng.choice(legal[agent]) for agent in seen})
        assert sorted(rewards.values()) == [-1, 1]
        wins += rewards["player_0"] == 1
    assert wins / 1500 == pytest.approx(chance, abs=0.035)
