"""Exact odds and solutions."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.rules import UNIT, units
from tiltyard.frontends.arguments import PlayerSource, count_from, player_from
from tiltyard.games.duel import lab
from tiltyard.games.duel.api.arguments import DEFAULT_BUILDS, BuildSource, builds_from, duel_rules
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.session.rules_source import RulesSource, plain

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.countdown import Countdown


class Odds(NamedTuple):
    win: float
    loss: float
    draw: float
    rounds: float


class DuelSolution(NamedTuple):
    value: float
    exploitability: float
    builds: tuple[str, str]
    rules: Mapping[str, Any]

    def policy(
        self,
        *,
        health: Sequence[float] | None = None,
        stamina: Sequence[float] | None = None,
        seat: int = 0,
    ) -> dict[str, float]:
        """How often the fighter in `seat` should make each move, with all the rounds still to go.

        `health` and `stamina` are pairs, the first fighter's first. Both default to the start's.
        """
        duel, solved = _solved(json.dumps(self.rules), tuple(self.builds))
        start = duel.start()
        levels = solved.tables.levels[:: -1 if solved.is_turned else 1]
        state = DuelState(
            _pair("health", health, start.health), _pair("stamina", stamina, start.stamina)
        )
        for side, build in enumerate(self.builds):
            if not 0 < state.health[side] <= start.health[side]:
                raise Refusal(
                    "the health of {build} is above 0, and at most {most}",
                    build=build,
                    most=start.health[side] // UNIT,
                )
            if state.stamina[side] not in levels[side]:
                raise Refusal(
                    "the stamina of {build} is one of these: {levels}",
                    build=build,
                    levels=excerpt(", ".join(f"{one / UNIT:g}" for one in levels[side]), 80),
                )
        mix = solved.strategy.mix(duel.view(state, count_from("seat", seat, 0, 1)))
        return {move: mix.get(move, 0.0) for move in ACTIONS}


def odds(
    first: PlayerSource,
    second: PlayerSource,
    *,
    builds: Sequence[BuildSource] = DEFAULT_BUILDS,
    rules: RulesSource = "classic",
) -> Odds:
    """The exact odds of a duel between two strategies that depend only on the position."""
    players = [player_from(first), player_from(second)]
    return Odds(**lab.odds(duel_rules(rules), builds_from(builds), players))


def exploitability(
    player: PlayerSource,
    *,
    builds: Sequence[BuildSource] = DEFAULT_BUILDS,
    rules: RulesSource = "classic",
) -> float:
    """The value, from 0 to 2, that a positional first fighter loses to a foe who knows him."""
    from tiltyard.games.duel.solver.weakness import loss_to_reply

    tables = DuelTables(duel_rules(rules), builds_from(builds))
    return loss_to_reply(tables, player_from(player))


def solve_duel(
    builds: Sequence[BuildSource] = DEFAULT_BUILDS, *, rules: RulesSource = "classic"
) -> DuelSolution:
    """The duel's value to the first build, from -1 to 1, and the proof's gap."""
    chosen, (first, second) = duel_rules(rules), builds_from(builds)
    found = lab.solution(chosen, (first, second), with_odds=False)
    builds = str(first), str(second)
    return DuelSolution(found["value"], found["exploitability"], builds, chosen.values())


@lru_cache(maxsize=1)
def _solved(rules: str, builds: tuple[str, ...]) -> tuple[Duel, "Countdown"]:
    """Takes the rules as JSON, since a mapping cannot be a cache's key."""
    from tiltyard.games.duel.solver.countdown import countdown

    duel = Duel(duel_rules(json.loads(rules)), builds_from(builds))
    return duel, countdown(duel)


def _pair(name: str, given: object, full: tuple[int, int]) -> tuple[int, int]:
    match plain(given):
        case None:
            return full
        case [int() | float() as first, int() | float() as second] if (
            abs(first) + abs(second) < 1e9
        ):
            return units(first), units(second)
    raise Refusal("{name} is a pair of numbers, not {value}", name=name, value=excerpt(repr(given)))
