"""The duel for Gymnasium: the agent has the first seat, and a fixed opponent the second."""

from typing import Any, SupportsIndex

from gymnasium.error import ResetNeeded

from tiltyard.core.game import Player
from tiltyard.frontends.arguments import PlayerSource, player_from
from tiltyard.frontends.envs.actions import NO_EPISODE, Actions
from tiltyard.frontends.envs.one_seat import Observation, OneSeat
from tiltyard.frontends.envs.options import UNSEEDED, check_render_mode
from tiltyard.frontends.envs.two_seats import FIRST, SECOND
from tiltyard.games.duel.api.arguments import BuildSource
from tiltyard.games.duel.env.two_agents import DuelEnv, duel_from
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.strategies import Strategy
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.session.opponents import opponent as seated_opponent
from tiltyard.session.rules_source import RulesSource


class SoloDuelEnv(OneSeat):
    """The reward is 1 for a win, -1 for a loss and 0 for a draw."""

    def __init__(
        self,
        opponent: PlayerSource = "perfect",
        first: BuildSource = "3/3/2",
        second: BuildSource = "3/3/2",
        *,
        rules: RulesSource = "classic",
        render_mode: None = None,
    ) -> None:
        check_render_mode(render_mode)
        self._game = duel_from(first, second, rules)
        self._duel = DuelEnv(self._game)
        self._opponent, self._actions = player_from(opponent), Actions(*ACTIONS)
        self._player: Player | None = self._seated()
        self.action_space = self._duel.action_space(FIRST)
        self.observation_space = self._duel.observation_space(FIRST)["observation"]

    def __getstate__(self) -> dict[str, Any]:
        """A solution or a bot's process cannot be copied, so a copy seats its own."""
        return vars(self) | {"_player": None}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._duel.agents:
            raise ResetNeeded(NO_EPISODE)
        self._actions.move(action)  # A bad action is refused before the opponent throws his dice.
        self._player = self._player or self._seated()
        answer = self._player(self._duel.foes_view(), self._dice or UNSEEDED)
        seen, rewards, ended, _, infos = self._duel.step(
            {FIRST: action, SECOND: ACTIONS.index(answer)}
        )
        info = {"action_mask": seen[FIRST]["action_mask"], **infos[FIRST]}
        return seen[FIRST]["observation"], rewards[FIRST], ended[FIRST], False, info

    def close(self) -> None:
        if isinstance(self._player, Strategy):
            self._player.close()
        self._player = None

    def _begin(self) -> tuple[Observation, dict[str, Any]]:
        seen = self._duel.reset(self._dice.getrandbits(64) if self._dice else None)[0][FIRST]
        return seen["observation"], {"action_mask": seen["action_mask"]}

    def _seated(self) -> Player:
        return seated_opponent(DuelSpec(), self._opponent, self._game)
