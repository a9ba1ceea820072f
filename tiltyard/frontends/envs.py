"""The bases of the reinforcement-learning environments: Gymnasium's, and PettingZoo's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from operator import index
from random import Random, SystemRandom
from typing import Any, Generic, SupportsIndex

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from tiltyard.core.chance import draw
from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.game import CHANCE, Events, Game, StateT

Observation = NDArray[np.int64]
ByAgent = dict[str, Any]
FIRST, SECOND = AGENTS = ("player_0", "player_1")
NO_EPISODE = "no episode is in progress: call reset()"
UNSEEDED: Random = SystemRandom()
"""A stateless generator, so that copies of an unseeded environment do not draw alike."""


def _whole_seed(seed: SupportsIndex) -> int:
    try:
        return index(seed)
    except TypeError:
        raise Refusal("a seed is a whole number, not {value}", value=excerpt(repr(seed))) from None


def check_render_mode(mode: object) -> None:
    """Refuses any mode but None. The option exists because training libraries pass it."""
    if mode is not None:
        raise Refusal(
            "nothing is drawn, so render_mode must be None, not {value}", value=excerpt(repr(mode))
        )


class Actions:
    """A game's moves as numbered actions."""

    def __init__(self, *moves: str) -> None:
        self.moves = moves
        self._masks: dict[tuple[str, ...], NDArray[np.int8]] = {}

    def move(self, action: SupportsIndex) -> str:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.moves):
            raise ValueError(
                f"an action is a whole number from 0 to {len(self.moves) - 1}, not {action!r}"
            )
        return self.moves[number]

    def mask(self, legal: Sequence[str]) -> NDArray[np.int8]:
        key = tuple(legal)
        if key not in self._masks:
            self._masks[key] = np.array([move in key for move in self.moves], np.int8)
        return self._masks[key].copy()  # The caller may keep or change its copy.


class OneSeat(Env[Observation, Any], ABC):
    """A Gymnasium environment whose dice follow its seed."""

    _dice: Random | None = None

    @abstractmethod
    def _begin(self) -> tuple[Observation, dict[str, Any]]:
        """Starts an episode, and returns its first observation and info."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if seed is not None and (seed := _whole_seed(seed)) < 0:
            raise ValueError(f"Gymnasium takes no negative seed, such as {seed}")
        super().reset(seed=seed)
        # Gymnasium gives the seed -1 to a generator that the user has assigned.
        if seed is not None or self._dice or self.np_random_seed == -1:
            self._dice = Random(self.np_random.bit_generator.random_raw())
        return self._begin()


class TwoSeats(ParallelEnv, ABC, Generic[StateT]):  # type: ignore[misc]
    """A PettingZoo environment in which two seats move at once, for a zero-sum reward."""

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
            self._dice = Random(_whole_seed(seed))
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
