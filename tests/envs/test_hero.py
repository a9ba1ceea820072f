import re
import runpy
import sys

import pytest
from gymnasium.error import ResetNeeded

from tests.support import ROOT
from tiltyard.envs import HeroEnv
from tiltyard.games.hero.rules.parameters import HeroRules
from tiltyard.games.hero.solver.solution import solve_hero

FIGHT, FLEE, TAKE, LEAVE = range(4)


def test_best_play_returns_the_solved_chance():
    changes = {"monster_weight": 3, "turn_limit": 12, "kills": 2}
    env, best = HeroEnv(changes), solve_hero(HeroRules(**changes))

    def choose(lives, attack, kills, turn, monster_lives, claw, sword):
        if sword:
            return TAKE if sword > attack else LEAVE
        if attack <= monster_lives or claw > lives:
            return FLEE
        fought = best.worth(kills + 1, attack, lives - claw, turn + 1)
        return FIGHT if fought >= best.worth(kills, attack, lives, turn + 1) else FLEE

    total = 0
    for seed in range(3000):
        (seen, info), over = env.reset(seed=seed), False
        while not over:
            action = choose(*seen.tolist())
            assert info["action_mask"][action]
            seen, reward, over, _, info = env.step(action)
            total += reward
        assert seen in env.observation_space
    assert 0.2 < best.win < 0.8
    assert total / 3000 == pytest.approx(best.win, abs=0.025)


def test_a_masked_action_declines():
    env, twin = HeroEnv(), HeroEnv()
    (_, info), over = env.reset(seed=5), False
    twin.reset(seed=5)
    while not over:
        masked, declined = (TAKE, FLEE) if info["action_mask"][FIGHT] else (FIGHT, LEAVE)
        seen, _, over, _, info = env.step(masked)
        expected, *_, twins = twin.step(declined)
        assert seen.tolist() == expected.tolist()
        assert (info["illegal_action"], twins["illegal_action"]) == (True, False)
    assert seen[:4].tolist()[1:] == [10, 0, 61]


def test_a_game_lost_before_any_decision_takes_one_step():
    env = HeroEnv({"turn_limit": 1, "apple_weight": 100})
    _, info = env.reset(seed=0)
    assert not info["action_mask"].any()
    assert env.step(FIGHT)[1:4] == (0, True, False)
    with pytest.raises(ResetNeeded):
        env.step(FIGHT)


@pytest.mark.thorough
def test_the_learner_reports_its_distance_from_the_optimum(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["siege_learner.py", "--episodes", "1000"])
    runpy.run_path(str(ROOT / "examples/siege_learner.py"), run_name="__main__")
    won, _, low, high, best, _ = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert 25 < low < won < high
    assert low < best == 69.6
