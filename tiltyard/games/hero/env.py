"""Hero for Gymnasium. A step is one decision, and all that chance does before the next."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from tiltyard.core.game import CHANCE
from tiltyard.frontends.envs.actions import NO_EPISODE, Actions
from tiltyard.frontends.envs.one_seat import Observation, OneSeat
from tiltyard.frontends.envs.options import UNSEEDED, check_render_mode
from tiltyard.games.hero.rules.game import Hero
from tiltyard.games.hero.spec import HeroSpec
from tiltyard.session.rules_source import RulesSource, rules_from

UNBOUNDED = 2**62


class HeroEnv(OneSeat):
    """The reward is 1 for the step that wins and otherwise 0, so the mean return is the odds."""

    def __init__(self, rules: RulesSource = "siege", *, render_mode: None = None) -> None:
        check_render_mode(render_mode)
        self._game = Hero(rules_from(HeroSpec(), rules))
        self._actions = Actions("fight", "flee", "take", "leave")
        self.action_space = spaces.Discrete(len(self._actions.moves))
        self.observation_space = spaces.Box(0, np.array(self._highs()), dtype=np.int64)
        self._state = self._game.start()
        self._urns: dict[str, list[str]] = {}
        self._playing = False

    def _begin(self) -> tuple[Observation, dict[str, Any]]:
        self._state, self._playing = self._game.start(), True
        self._let_chance_move()
        return self._observe(), {"action_mask": self._actions.mask(self._legal)}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded(NO_EPISODE)
        move = self._actions.move(action)
        illegal = bool(self._legal) and move not in self._legal
        if self._legal:  # No move is legal if time ran out before the first decision.
            declined = self._legal[-1]
            self._state, _ = self._game.after(self._state, declined if illegal else move)
            self._let_chance_move()
        outcome = self._game.outcome(self._state)
        self._playing = outcome is None
        won = outcome is not None and outcome.result == "win"
        info = {"action_mask": self._actions.mask(self._legal), "illegal_action": illegal}
        return self._observe(), float(won), not self._playing, False, info

    def _let_chance_move(self) -> None:
        game, state, dice = self._game, self._state, self._dice or UNSEEDED
        while not (over := game.outcome(state)) and game.mover(state) == CHANCE:
            # The chances are cached by phase, their only input, as listing them is most of a step.
            if state.phase not in self._urns:
                weights = game.chances(state)
                self._urns[state.phase] = [move for move in weights for _ in range(weights[move])]
            state, _ = game.after(state, dice.choice(self._urns[state.phase]))
        self._state = state
        self._legal = () if over else game.choices(state)

    def _observe(self) -> Observation:
        view = self._game.view(self._state, 0)
        seen = (view.lives, view.attack, view.kills, view.turn, *view.monster, view.sword)
        return np.array(seen, np.int64)

    def _highs(self) -> tuple[int, ...]:
        rules = self._game.rules
        limit, sword = rules.turn_limit, rules.sword_attack[1]
        lives = rules.lives + limit * rules.apple_lives[1] if limit else UNBOUNDED
        knight = (lives, max(rules.attack, sword), rules.kills, limit + 1 if limit else UNBOUNDED)
        return (*knight, rules.monster_lives[1], rules.monster_attack[1], sword)
