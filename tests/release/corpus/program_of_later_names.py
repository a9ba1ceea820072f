"""A user's program with the names that came after the first release. It checks itself."""

from tiltyard import api, envs


def knight(view: api.CampaignView):
    assert {"chapter", "day", "lane", "build", "lives", "gold", "might", "kit"} <= {*view._fields}
    assert {"effects", "champion", "champion_chance", "map", "here", "content"} <= {*view._fields}
    return "decline" if view.phase == "plea" else view.legal_moves[0]


played = api.play("campaign", knight, rules="saga", rung=2, seed=1)
assert played.forfeit is None
assert played.moves[1] == "strength 1"
assert played.states[0]["kind"] == "start"

small = {"health": 3, "points": 5}
two = ("2/2/1", "1/2/2")
assert api.simulate("fencer", "random", builds=two, rules=small, fights=10, seed=1).fights == 10
assert api.table("random", rules=small)[0]._fields == ("build", "foe", "win", "loss", "draw")
best = api.tournament(["random", "perfect"], builds=two, rules=small, fights=10, seed=1, jobs=1)[0]
assert (best.name, best.low, best.forfeit) == ("perfect", best.high, None)
assert best.against == {"random": best.score}
even = api.balance(small, vary={"build_health": (2, 3)}, seed=1, jobs=1)
assert {"worst_pair", "even_share"} <= {*even.before} & {*even.after}
assert api.solve_duel(two, rules=even.rules).policy(health=(1, 1), stamina=(0, 2))["rest"] == 1
assert api.solve_cards((10, 10, 10)).policy(hand="RR", tied="P") == {"throw R": 1}

short = {"kills": 1, "turn_limit": 2}
assert api.solve_hero(short).policy(lives=10, attack=10, sword=30)["take"] == 1
assert api.hero_odds(lambda view: view.legal_moves[-1], rules=short).win == 0

env = envs.SoloDuelEnv("perfect", *two, rules=small)
assert env.reset(seed=1)[1]["action_mask"].tolist() == [1, 1, 1, 1]
