"""The duel as an environment, for two agents or for one. A step is a round."""

from collections.abc import Sequence
from random import Random
from typing import Any, SupportsIndex

from gymnasium.error import ResetNeeded

from tiltyard.core.game import Events, Player
from tiltyard.core.rules import UNIT
from tiltyard.frontends.arguments import PlayerSource, player_from
from tiltyard.frontends.envs.actions import NO_EPISODE, Actions
from tiltyard.frontends.envs.one_seat import Observation, OneSeat
from tiltyard.frontends.envs.options import UNSEEDED, check_render_mode
from tiltyard.frontends.envs.two_seats import FIRST, SECOND, TwoSeats
from tiltyard.games.duel.api import BuildSource, build_from, duel_rules
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS, REST
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.strategies import Strategy
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.session.opponents import opponent as seated_opponent
from tiltyard.session.rules_source import RulesSource

PAYOFFS = {"win": 1, "draw": 0, "loss": -1}


class DuelEnv(TwoSeats[DuelState]):
    """A `ParallelEnv` of a duel between two builds, each written STRENGTH/AGILITY/ENDURANCE."""

    metadata = {"name": "tiltyard_duel_v0", "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        first: BuildSource = "3/3/2",
        second: BuildSource = "3/3/2",
        *,
        rules: RulesSource = "classic",
        render_mode: None = None,
    ) -> None:
        check_render_mode(render_mode)
        game = Duel(duel_rules(rules), (_build(first), _build(second)))
        stat, limit = game.rules.stat_range[1], game.rules.round_limit
        side = (max(game.full_health), stat * UNIT, stat, stat, stat)
        super().__init__(game, game.start(), Actions(*ACTIONS), (*side, *side, limit))
        self._moves, self._builds = game.moves, game.builds

    def foes_move(self, player: Player, rng: Random) -> int:
        """The action that this player chooses in the second seat."""
        return ACTIONS.index(player(self.game.view(self._state, 1), rng))

    def _seen(self, seat: int) -> Sequence[int]:
        # This reads the state directly: it has no secrets between rounds, and a view is slower.
        state, foe = self._state, 1 - seat
        mine = (state.health[seat], state.stamina[seat], *self._builds[seat])
        return (*mine, state.health[foe], state.stamina[foe], *self._builds[foe], state.rounds)

    def _legal(self, seat: int) -> Sequence[str]:
        return self._moves[seat].affordable(self._state.stamina[seat])

    def _stand_in(self, legal: Sequence[str]) -> str:
        return REST

    def _payoff(self, events: Events) -> int | None:
        outcome = self.game.outcome(self._state)
        return PAYOFFS[outcome.result] if outcome else None


class SoloDuelEnv(OneSeat):
    """The duel for Gymnasium: the agent has the first seat, and a fixed opponent the second."""

    def __init__(
        self,
        opponent: PlayerSource = "perfect",
        first: BuildSource = "3/3/2",
        second: BuildSource = "3/3/2",
        *,
        rules: RulesSource = "classic",
        render_mode: None = None,
    ) -> None:
        self._duel = DuelEnv(first, second, rules=rules, render_mode=render_mode)
        self._opponent = player_from(opponent)
        self._player: Player | None = self._seated()
        self.action_space = self._duel.action_space(FIRST)
        self.observation_space = self._duel.observation_space(FIRST)["observation"]

    def __getstate__(self) -> dict[str, Any]:
        """A solution or a bot's process cannot be copied, so a copy makes its own opponent."""
        return vars(self) | {"_player": None}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._duel.agents:
            raise ResetNeeded(NO_EPISODE)
        self._duel.actions.move(action)  # This refuses a bad action before any dice are thrown.
        self._player = self._player or self._seated()
        answer = self._duel.foes_move(self._player, self._dice or UNSEEDED)
        seen, rewards, ended, _, infos = self._duel.step({FIRST: action, SECOND: answer})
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
        return seated_opponent(DuelSpec(), self._opponent, self._duel.game)


def _build(given: BuildSource) -> Build:
    if isinstance(given, str) and ":" in given:
        raise ValueError(f"an environment takes a build with no strategy, not {given!r}")
    return build_from(given)
