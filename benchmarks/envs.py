"""Steps a second of each environment, against the bare rules: python -m benchmarks.envs

Both loops pick evenly among the legal moves, and look at the position before each decision.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

from benchmarks.measure import report
from tiltyard.core.chance import draw
from tiltyard.core.game import CHANCE, Game
from tiltyard.envs import HeroEnv, cards_env, duel_env
from tiltyard.games.cards.env import TO_A_ROUND, TO_THE_SUPER_GAME
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.rules.state import CardsState
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.hero.rules.game import Hero
from tiltyard.games.hero.rules.parameters import PRESETS

PAIRS, SECONDS = 9, 0.2
Episode = Callable[[Random], float]
"""Plays one episode, and returns the number of steps in it."""


def bare(game: Game[Any, Any], start: Any, over: Callable[[Any], object], rng: Random) -> float:
    state, decisions = start, 0
    while not over(state):
        seat = game.mover(state)
        if seat == CHANCE:
            move = draw(game.chances(state), rng)
        else:
            game.view(state, seat)
            move = rng.choice(game.choices(state))
            decisions += 1
        state, _ = game.apply(state, move)
    return decisions / game.seats


def bare_game(game: Game[Any, Any]) -> Episode:
    return partial(bare, game, game.start(), game.outcome)


def bare_deal(lead_in: tuple[str, ...]) -> Episode:
    def over(state: CardsState) -> bool:
        return bool(state.table.recent) and state.table.phase != "throw"

    game = Cards(CardsRules(deck=(10, 10, 10)))
    state = game.start()
    for move in lead_in:
        state, _ = game.apply(state, move)
    return partial(bare, game, state, over)


def pick(mask: Any, rng: Random) -> int:
    return rng.choice([action for action, legal in enumerate(mask.tolist()) if legal])


def parallel(env: Any, rng: Random) -> float:
    seen, steps = env.reset()[0], 0
    while env.agents:
        seen = env.step({agent: pick(seen[agent]["action_mask"], rng) for agent in env.agents})[0]
        steps += 1
    return steps


def single(env: HeroEnv, rng: Random) -> float:
    info, over, steps = env.reset()[1], False, 0
    while not over:
        _, _, over, _, info = env.step(pick(info["action_mask"], rng))
        steps += 1
    return steps


def rate(episode: Episode, rng: Random) -> float:
    began, steps = time.process_time(), 0.0
    while (spent := time.process_time() - began) < SECONDS:
        steps += sum(episode(rng) for _ in range(10))
    return steps / spent


def compare(name: str, env: Episode, rules: Episode) -> bool:
    rng = Random(0)
    # In alternation, so that a busy spell of the machine slows both.
    pairs = [(rate(env, rng), rate(rules, rng)) for _ in range(PAIRS)]
    ratio = median(ours / theirs for ours, theirs in pairs)
    ours, theirs = map(median, zip(*pairs, strict=True))
    figure = f"{ours:,.0f} steps/s against {theirs:,.0f}, {ratio:.2f}x"
    return report(name, figure, "at least 0.5x", ratio >= 0.5)


def main() -> int:
    duel = Duel(DuelRules(), (Build(3, 3, 2), Build(3, 3, 2)))
    met = [
        compare("duel", partial(parallel, duel_env()), bare_game(duel)),
        compare("cards", partial(parallel, cards_env()), bare_deal(TO_A_ROUND)),
        compare("swap", partial(parallel, cards_env(swap=True)), bare_deal(TO_THE_SUPER_GAME)),
        compare("hero", partial(single, HeroEnv()), bare_game(Hero(PRESETS["siege"]))),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
