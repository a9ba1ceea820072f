"""The duel's part of `tiltyard.api`. The solver is imported only when it is needed."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.match import Step
from tiltyard.core.rules import UNIT, units
from tiltyard.frontends.arguments import (
    PlayerSource,
    count_from,
    jobs_from,
    player_from,
    seed_from,
    three_counts,
)
from tiltyard.games.duel import lab
from tiltyard.games.duel.rules.fighters import parse_build
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.ranges import default_ranges, parse_range
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.tables import DuelTables, Odds
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.session.rules_source import RulesSource, plain, rules_from

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.countdown import Countdown

BuildSource = str | Sequence[int]
DEFAULT_BUILDS = ("4/2/2", "2/4/2")


class Simulation(NamedTuple):
    fights: int
    win: float
    loss: float
    draw: float
    rounds: float
    low: float  # This and `high` bound the 95% interval of `win`.
    high: float
    seed: int


class MatchUp(NamedTuple):
    build: str
    foe: str
    win: float
    loss: float
    draw: float


class Balance(NamedTuple):
    rules: Mapping[str, Any]
    before: Mapping[str, float]
    after: Mapping[str, float]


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
    from tiltyard.games.duel.solver import solution

    chosen, (first, second) = duel_rules(rules), builds_from(builds)
    solved = solution.solve(DuelTables(chosen, (first, second)))
    gap = solution.exploitability(solved)
    return DuelSolution(solved.value, gap, (str(first), str(second)), chosen.values())


def simulate(
    first: PlayerSource,
    second: PlayerSource,
    *,
    builds: Sequence[BuildSource] = DEFAULT_BUILDS,
    rules: RulesSource = "classic",
    fights: int = 10_000,
    seed: int | None = None,
    jobs: int | None = None,
) -> Simulation:
    """Samples duels, and gives the first player's shares of wins, losses and draws."""
    players = [player_from(first), player_from(second)]
    fights = count_from("fights", fights, 1, 10**12)
    options = fights, seed_from(seed), jobs_from(jobs, players)
    found = lab.simulation(duel_rules(rules), builds_from(builds), players, *options)
    win, loss, draw = (found[count] / fights for count in ("wins", "losses", "draws"))
    low, high = found["intervals"]["wins"]
    return Simulation(fights, win, loss, draw, found["rounds"], low, high, found["seed"])


def table(
    player: PlayerSource = PERFECT, *, rules: RulesSource = "classic", jobs: int | None = None
) -> list[MatchUp]:
    """The exact odds of every build against every other, when both fight as `player` does."""
    strategy = player_from(player)
    found = lab.table(duel_rules(rules), strategy, jobs_from(jobs, [strategy]))
    win, builds = found["win"], list(enumerate(found["builds"]))
    return [
        MatchUp(build, foe, win[i][j], win[j][i], round(max(1 - win[i][j] - win[j][i], 0.0), 8))
        for i, build in builds
        for j, foe in builds
    ]


def balance(
    rules: RulesSource = "classic",
    *,
    vary: Mapping[str, Sequence[float]] | None = None,
    seed: int = 0,
    jobs: int | None = None,
) -> Balance:
    """Searches for rules under which the builds are even. `vary` gives each key's (low, high)."""
    try:
        written = [f"{key}={low:g}:{high:g}" for key, (low, high) in plain(vary or {}).items()]
    except (AttributeError, TypeError, ValueError):
        raise Refusal(
            "vary maps each key to (low, high), not {value}", value=excerpt(repr(vary))
        ) from None
    given = duel_rules(rules)
    ranges = dict(map(parse_range, written)) or default_ranges(given)
    found = lab.balance(given, ranges, seed_from(seed), jobs_from(jobs))
    del found["before"]["table"], found["after"]["table"]
    return Balance(found["rules"], found["before"], found["after"])


def duel_states(start: DuelState, steps: Iterable[Step[DuelState]]) -> Iterator[dict[str, Any]]:
    """The fighters at the start, and after each round."""
    yield _row(start, (None, None))
    for step in steps:
        if step.after.rounds > step.before.rounds:
            yield _row(step.after, step.after.recent[-1].actions)


def _row(state: DuelState, moves: Sequence[str | None]) -> dict[str, Any]:
    row: dict[str, Any] = {"round": state.rounds}
    for seat, side in enumerate(("first", "second")):
        row[f"{side}_move"] = moves[seat]
        row[f"{side}_health"] = state.health[seat] / UNIT
        row[f"{side}_stamina"] = state.stamina[seat] / UNIT
    return row


def build_from(given: BuildSource) -> Build:
    if isinstance(given, str):
        return parse_build(given)
    if not (stats := three_counts(given)):
        raise Refusal("a build is '4/2/2' or (4, 2, 2), not {value}", value=excerpt(repr(given)))
    return Build(*stats)


def builds_from(given: Any) -> tuple[Build, Build]:
    try:
        first, second = [given] if isinstance(given, str) else given
    except (TypeError, ValueError):
        raise Refusal(
            "builds are a pair, such as ('4/2/2', '2/4/2'), not {value}", value=excerpt(repr(given))
        ) from None
    return build_from(first), build_from(second)


def duel_rules(given: RulesSource) -> DuelRules:
    rules: DuelRules = rules_from(DuelSpec(), given)
    return rules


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
