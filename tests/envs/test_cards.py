from collections import defaultdict
from random import Random

import pytest

from tiltyard.envs import cards_env

KEEP, SWAP = 3, 4


def test_deals_follow_the_rules():
    env, rng, lengths = cards_env((6, 2, 2)), Random(0), set()
    for seed in range(400):
        seen, _ = env.reset(seed=seed)
        hands = {agent: seen[agent]["observation"][:3].tolist() for agent in seen}
        ties = []
        while env.agents:
            tied = [int(ties[n : n + 1] == [kind]) for n in (0, 1) for kind in range(3)]
            for agent, hand in hands.items():
                assert seen[agent]["observation"].tolist() == [*hand, 0, 0, 0, *tied, 0]
                assert seen[agent]["action_mask"].tolist() == [*map(bool, hand), 0, 0, 0, 0]
            throws = {agent: rng.choices(range(3), hand)[0] for agent, hand in hands.items()}
            seen, rewards, *_ = env.step(throws)
            mine, his = throws.values()
            won = 0 if mine == his else 1 if (mine, his) in {(0, 2), (1, 0), (2, 1)} else -1
            assert rewards == {"player_0": won, "player_1": -won}
            for agent, kind in throws.items():
                hands[agent][kind] -= 1
            ties += [mine] * (won == 0)
            assert bool(env.agents) == (won == 0 and len(ties) < 3)
        lengths.add(len(ties))
    assert lengths == {0, 1, 2, 3}


def test_hands_come_from_the_deck():
    env = cards_env((21, 5, 4))
    hands = [env.reset(seed=seed)[0]["player_1"]["observation"][:3] for seed in range(1000)]
    assert (sum(hands) / 1000).tolist() == pytest.approx([2.1, 0.5, 0.4], abs=0.08)


@pytest.mark.parametrize(("me", "foe"), [("player_0", "player_1"), ("player_1", "player_0")])
def test_the_other_hand_and_its_swap_are_hidden(me, foe):
    env, shown, hidden = cards_env(swap=True), defaultdict(set), defaultdict(set)
    for seed in range(200):
        before, _ = env.reset(seed=seed)
        action = Random(seed).choice(before[foe]["action_mask"].nonzero()[0].tolist())
        after, *_, infos = env.step({me: KEEP, foe: action})
        hand = tuple(before[me]["observation"][:3])
        shown[hand].add(repr((before[me], after[me], infos[me])))
        hidden[hand].add(tuple(after[foe]["observation"]))
    assert max(map(len, hidden.values())) > 10
    assert max(map(len, shown.values())) == 1


def test_a_swap_is_remembered_and_a_masked_action_keeps_the_hand():
    env = cards_env(swap=True)
    before, _ = env.reset(seed=3)
    kind = int(before["player_1"]["observation"][:3].argmax())
    after, *_, infos = env.step({"player_0": 0, "player_1": SWAP + kind})
    assert [info["illegal_action"] for info in infos.values()] == [True, False]
    assert (before["player_0"]["observation"] - after["player_0"]["observation"]).tolist() == (
        [0] * 12 + [1]
    )
    assert after["player_1"]["observation"][3:6].tolist() == [n == kind for n in range(3)]
    assert after["player_1"]["observation"][:3].sum() == 3
