"""The base of the environments in which two seats move at once, for a zero-sum reward."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from tiltyard.core.chance import draw
from tiltyard.core.game import CHANCE, Events, Game, StateT
from tiltyard.frontends.envs.actions import NO_EPISODE, Actions
from tiltyard.frontends.envs.options import UNSEEDED, whole_seed

FIRST, SECOND = AGENTS = ("player_0", "player_1")
ByAgent = dict[str, Any]


class TwoSeats(ParallelEnv, ABC, Generic[StateT]):  # type: ignore[misc]
    render_mode = None

    def __init__(
        self, game: Game[StateT, Any], start: StateT, actions: Actions, highs: Sequence[int]
    ) -> None:
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        count = len(actions.moves)
        self.action_spaces: ByAgent = {agent: spaces.Discrete(count) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, np.array(highs), dtype=np.int64),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in AGENTS
        }
        self.state_space = spaces.Box(0, np.array([*highs, *highs]), dtype=np.int64)
        self.game, self.actions = game, actions
        self._start = self._state = start
        self._dice: Random | None = None

    @abstractmethod
    def _seen(self, seat: int) -> Sequence[int]:
        """The numbers of this seat's observation."""

    @abstractmethod
    def _legal(self, seat: int) -> Sequence[str]:
        """This seat's moves in the coming step."""

    @abstractmethod
    def _payoff(self, events: Events) -> int | None:
        """The first seat's reward if these events ended the episode, or else None."""

    def _stand_in(self, legal: Sequence[str]) -> str:
        """The move that is played in place of an illegal action."""
        return legal[0]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def state(self) -> NDArray[np.int64]:
        """Both agents' observations, one after the other: together they hide nothing."""
        return np.array([*self._seen(0), *self._seen(1)], np.int64)

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        if seed is not None:
            self._dice = Random(whole_seed(seed))
        self.agents = list(AGENTS)
        self._state = self._start
        self._let_chance_move()
        return self._observe(), {FIRST: {}, SECOND: {}}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not self.agents:
            raise ResetNeeded(NO_EPISODE)
        if FIRST not in actions or SECOND not in actions:
            raise ValueError(f"a step needs actions for {FIRST} and {SECOND}, not {actions!r}")
        # Both actions are checked before either is played, so a bad one changes nothing.
        wanted = self.actions.move(actions[FIRST]), self.actions.move(actions[SECOND])
        infos = {}
        for agent, move, legal in zip(AGENTS, wanted, self._offered, strict=True):
            infos[agent] = {"illegal_action": move not in legal}
            played = move if move in legal else self._stand_in(legal)
            self._state, events = self.game.after(self._state, played)
            payoff = self._payoff(events)
            if payoff is None and (events := self._let_chance_move()):
                payoff = self._payoff(events)
        over = payoff is not None
        if over:
            self.agents = []
        return (
            self._observe(),
            {FIRST: float(payoff or 0), SECOND: float(-(payoff or 0))},
            {FIRST: over, SECOND: over},
            {FIRST: False, SECOND: False},
            infos,
        )

    def _let_chance_move(self) -> Events:
        events: Events = ()
        while self.game.mover(self._state) == CHANCE:
            move = draw(self.game.chances(self._state), self._dice or UNSEEDED)
            self._state, events = self.game.after(self._state, move)
        return events

    def _observe(self) -> ByAgent:
        self._offered = (self._legal(0), self._legal(1)) if self.agents else ((), ())
        return {
            agent: {
                "observation": np.array(self._seen(seat), np.int64),
                "action_mask": self.actions.mask(self._offered[seat]),
            }
            for seat, agent in enumerate(AGENTS)
        }
