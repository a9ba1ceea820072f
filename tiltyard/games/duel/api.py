"""The duel's part of `tiltyard.api`. The solver is imported only when it is needed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from tiltyard.core.errors import BadArgument, excerpt
from tiltyard.frontends.arguments import PlayerSource, player_from, three_counts
from tiltyard.games.duel.bots import duel_strategy
from tiltyard.games.duel.rules.fighters import parse_build
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.session.rules_source import RulesSource, rules_from

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.policies import Contender
    from tiltyard.games.duel.solver.tables import DuelTables

BuildSource = str | Sequence[int]
DEFAULT_BUILDS = ("4/2/2", "2/4/2")


class Odds(NamedTuple):
    win: float
    loss: float
    draw: float
    rounds: float


class DuelSolution(NamedTuple):
    value: float
    exploitability: float


def odds(
    first: PlayerSource,
    second: PlayerSource,
    *,
    builds: Sequence[BuildSource] = DEFAULT_BUILDS,
    rules: RulesSource = "classic",
) -> Odds:
    """The exact odds of a duel between two strategies that depend only on the position."""
    from tiltyard.games.duel.solver.odds import exact_odds

    return Odds(*exact_odds(_tables(builds, rules), [_contender(first), _contender(second)]))


def exploitability(
    player: PlayerSource,
    *,
    builds: Sequence[BuildSource] = DEFAULT_BUILDS,
    rules: RulesSource = "classic",
) -> float:
    """The value, from 0 to 2, that a positional first fighter loses to a foe who knows him."""
    from tiltyard.games.duel.solver.weakness import loss_to_reply

    return loss_to_reply(_tables(builds, rules), _contender(player))


def solve_duel(
    builds: Sequence[BuildSource] = DEFAULT_BUILDS, *, rules: RulesSource = "classic"
) -> DuelSolution:
    """The duel's value to the first build, from -1 to 1, and the proof's gap."""
    from tiltyard.games.duel.solver import solution

    solved = solution.solve(_tables(builds, rules))
    return DuelSolution(solved.value, solution.exploitability(solved))


def build_from(given: BuildSource) -> Build:
    if isinstance(given, str):
        return parse_build(given)
    if not (stats := three_counts(given)):
        raise BadArgument(
            "a build is '4/2/2' or (4, 2, 2), not {value}", value=excerpt(repr(given))
        )
    return Build(*stats)


def builds_from(given: Any) -> tuple[Build, Build]:
    try:
        first, second = [given] if isinstance(given, str) else given
    except (TypeError, ValueError):
        raise BadArgument(
            "builds are a pair, such as ('4/2/2', '2/4/2'), not {value}", value=excerpt(repr(given))
        ) from None
    return build_from(first), build_from(second)


def _tables(builds: Sequence[BuildSource], rules: RulesSource) -> "DuelTables":
    from tiltyard.games.duel.solver.tables import DuelTables

    return DuelTables(rules_from(DuelSpec(), rules), builds_from(builds))


def _contender(player: PlayerSource) -> "Contender":
    given = player_from(player)
    return given if isinstance(given, str) else duel_strategy(given)
