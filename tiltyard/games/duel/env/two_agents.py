"""The duel for PettingZoo. A step is a round."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.game import Events
from tiltyard.core.rules import UNIT
from tiltyard.frontends.envs.actions import Actions
from tiltyard.frontends.envs.options import check_render_mode
from tiltyard.frontends.envs.two_seats import TwoSeats
from tiltyard.games.duel.api.arguments import BuildSource, build_from
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.session.rules_source import RulesSource, rules_from

PAYOFFS = {"win": 1, "draw": 0, "loss": -1}


class DuelEnv(TwoSeats[DuelState]):
    metadata = {"name": "tiltyard_duel_v0", "render_modes": []}  # noqa: RUF012

    def __init__(self, game: Duel) -> None:
        rules = game.rules
        stat = rules.stat_range[1]
        side = (max(game.full_health), stat * UNIT, stat, stat, stat)
        super().__init__(game, game.start(), Actions(*ACTIONS), (*side, *side, rules.round_limit))
        self._moves, self._builds = game.moves, game.builds
        self._breathers = {table.breather for table in game.moves}

    def foes_view(self) -> Any:
        return self._game.view(self._state, 1)

    def _seen(self, seat: int) -> Sequence[int]:
        # This reads the state directly: it has no secrets between rounds, and a view is slower.
        state, foe = self._state, 1 - seat
        mine = (state.health[seat], state.stamina[seat], *self._builds[seat])
        return (*mine, state.health[foe], state.stamina[foe], *self._builds[foe], state.rounds)

    def _legal(self, seat: int) -> Sequence[str]:
        return self._moves[seat].affordable(self._state.stamina[seat])

    def _stand_in(self, legal: Sequence[str]) -> str:
        return next(move for move in legal if move in self._breathers)

    def _payoff(self, events: Events) -> int | None:
        outcome = self._game.outcome(self._state)
        return PAYOFFS[outcome.result] if outcome else None


def duel_env(
    first: BuildSource = "3/3/2",
    second: BuildSource = "3/3/2",
    *,
    rules: RulesSource = "classic",
    render_mode: None = None,
) -> DuelEnv:
    """A `ParallelEnv` of a duel between two builds, each written STRENGTH/AGILITY/ENDURANCE."""
    check_render_mode(render_mode)
    return DuelEnv(duel_from(first, second, rules))


def duel_from(first: BuildSource, second: BuildSource, rules: RulesSource) -> Duel:
    return Duel(rules_from(DuelSpec(), rules), (_build(first), _build(second)))


def _build(given: BuildSource) -> Build:
    if isinstance(given, str) and ":" in given:
        raise ValueError(f"an environment takes a build with no strategy, not {given!r}")
    return build_from(given)
