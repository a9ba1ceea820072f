"""Exact odds and solutions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tiltyard.core.errors import BadArgument, excerpt
from tiltyard.core.rules import UNIT, units
from tiltyard.frontends.arguments import PlayerSource, count_from, player_from
from tiltyard.games.duel.api.arguments import DEFAULT_BUILDS, BuildSource, tables_from
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.session.rules_source import RulesSource, plain

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.countdown import Countdown


class Odds(NamedTuple):
    win: float
    loss: float
    draw: float
    rounds: float


class _Figures(NamedTuple):
    value: float
    exploitability: float


class DuelSolution(_Figures):
    _rules: DuelRules  # These are no fields, so that the solution still unpacks into two.
    _builds: tuple[Build, Build]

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
        duel, solved = _solved(self._rules, self._builds)
        start, levels = (
            duel.start(),
            solved.usual.layout.levels[:: -1 if solved.usual.is_turned else 1],
        )
        state = DuelState(
            _pair("health", health, start.health), _pair("stamina", stamina, start.stamina)
        )
        for side, build in enumerate(self._builds):
            if not 0 < state.health[side] <= start.health[side]:
                raise BadArgument(
                    "the health of {build} is above 0, and at most {most}",
                    build=build,
                    most=start.health[side] // UNIT,
                )
            if state.stamina[side] not in levels[side]:
                raise BadArgument(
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
    from tiltyard.games.duel.solver.odds import exact_odds

    return Odds(*exact_odds(tables_from(builds, rules), [player_from(first), player_from(second)]))


def exploitability(
    player: PlayerSource,
    *,
    builds: Sequence[BuildSource] = DEFAULT_BUILDS,
    rules: RulesSource = "classic",
) -> float:
    """The value, from 0 to 2, that a positional first fighter loses to a foe who knows him."""
    from tiltyard.games.duel.solver.weakness import loss_to_reply

    return loss_to_reply(tables_from(builds, rules), player_from(player))


def solve_duel(
    builds: Sequence[BuildSource] = DEFAULT_BUILDS, *, rules: RulesSource = "classic"
) -> DuelSolution:
    """The duel's value to the first build, from -1 to 1, and the proof's gap."""
    from tiltyard.games.duel.solver import solution

    solved = solution.solve(tables_from(builds, rules))
    found = DuelSolution(solved.value, solution.exploitability(solved))
    found._rules, found._builds = solved.tables.rules, solved.tables.builds
    return found


@lru_cache(maxsize=1)
def _solved(rules: DuelRules, builds: tuple[Build, Build]) -> tuple[Duel, "Countdown"]:
    from tiltyard.games.duel.solver.countdown import countdown

    return (duel := Duel(rules, builds)), countdown(duel)


def _pair(name: str, given: object, full: tuple[int, int]) -> tuple[int, int]:
    match plain(given):
        case None:
            return full
        case [int() | float() as first, int() | float() as second] if (
            abs(first) + abs(second) < 1e9
        ):
            return units(first), units(second)
    raise BadArgument(
        "{name} is a pair of numbers, not {value}", name=name, value=excerpt(repr(given))
    )
