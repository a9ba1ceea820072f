"""A user's program that touches every public name. It prints what it gets as JSON."""

import json
from pathlib import Path

import gymnasium

from tiltyard import api, envs

HERE = Path(__file__).parent
SMALL = {"health": 4}
found = {}


def plain(value):
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    if hasattr(value, "items"):
        return {key: plain(one) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return value.tolist() if hasattr(value, "tolist") else value


def keep(name, kind, value):
    assert isinstance(value, kind), name
    found[name] = [plain(value), plain(tuple(value))]


def watching(name, kind):
    def bot(view):
        keep(name, kind, view)
        return view.legal_moves[0]

    return bot


@api.positional
def cautious(view):
    if view.me.stamina < 1:
        return "rest"
    return "strike" if view.foe.stamina == 0 else {"half": 1, "block": 2}


def episode(env, seed):
    seen, infos = env.reset(seed=seed)
    steps = [[seen, infos]]
    while env.agents:
        count = env.action_space("player_0").n
        steps.append(env.step({"player_0": len(steps) % count, "player_1": len(steps) // 2 % 3}))
    assert env.observation_space("player_1").contains(steps[-1][0]["player_1"])
    return plain([env.possible_agents, env.metadata["name"], steps])


def lone_episode(env, seed):
    steps = [env.reset(seed=seed)]
    while len(steps) == 1 or not steps[-1][2]:
        steps.append(env.step(len(steps) % 4))
    return plain([env.action_space.n, env.observation_space.high, steps])


games = {
    "hero": api.play("hero", watching("hero view", api.HeroView), rules=HERE / "hero.toml", seed=2),
    "duel": api.play("duel", watching("duel view", api.DuelView), "scholar", rules=SMALL, seed=1),
    "perfect": api.play("duel", cautious, "perfect", builds=["3/3/2"] * 2, rules="quick", seed=1),
    "file": api.play("duel", f"{HERE}/bots.py:gambler", "turtle", rules=SMALL, seed=-5),
    "cards": api.play(
        "cards", "novice", watching("cards view", api.CardsView), rules={"chips": 9}, seed=6
    ),
    "master": api.play("cards", "novice", "master", rules={"chips": 9}, seed=1),
}
for name, played in games.items():
    keep(name, api.Played, played)
lost = api.play("duel", lambda view: "kick", "random")
found["forfeit"] = [lost.result, lost.moves, "kick" in lost.forfeit]
keep("odds", api.Odds, api.odds(cautious, "random", builds=("3/3/2", "4/2/2"), rules=SMALL))
found["exploitability"] = api.exploitability(cautious, builds=("3/3/2", "4/2/2"), rules=SMALL)
keep("solve_duel", api.DuelSolution, api.solve_duel(("4/2/2", "2/4/2"), rules="quick"))
keep("solve_hero", api.HeroSolution, api.solve_hero(rules=str(HERE / "hero.toml")))
keep("solve_cards", api.CardsSolution, api.solve_cards(deck=(14, 9, 7)))

found["duel_env"] = episode(envs.duel_env(first="4/2/2", second="3/2/3", rules=SMALL), 1)
found["cards_env"] = [
    episode(envs.cards_env(), 1),
    episode(envs.cards_env((21, 5, 4), swap=True), 2),
]
found["HeroEnv"] = lone_episode(envs.HeroEnv(rules={"kills": 2}, render_mode=None), 1)
found["Hero-v0"] = lone_episode(gymnasium.make("tiltyard/Hero-v0"), 2)

found["errors"] = []
for kind, call in (
    (api.Forfeit, lambda: api.odds(api.positional(lambda view: 1 / 0), "random", rules=SMALL)),
    (ValueError, lambda: api.solve_duel(("9/9/9", "2/4/2"))),
    (ValueError, lambda: envs.cards_env((1, 1, 1))),
    (ValueError, lambda: api.play("duel", "random")),
    (ValueError, lambda: envs.HeroEnv(render_mode="human")),
):
    try:
        call()
    except kind:
        found["errors"].append(kind.__name__)

print(json.dumps(found))
