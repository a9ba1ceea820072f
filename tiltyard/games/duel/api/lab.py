"""The lab's studies as functions. A result is a named tuple, or a list of them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.frontends.arguments import PlayerSource, count_from, jobs_from, player_from, seed_from
from tiltyard.games.duel import lab
from tiltyard.games.duel.api.arguments import DEFAULT_BUILDS, BuildSource, builds_from, duel_rules
from tiltyard.games.duel.rules.ranges import default_ranges, parse_range
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.session.rules_source import RulesSource, plain


class Simulation(NamedTuple):
    fights: int
    win: float
    loss: float
    draw: float
    rounds: float
    low: float  # the 95% interval of `win`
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
    players, fights = (
        [player_from(first), player_from(second)],
        count_from("fights", fights, 1, 10**12),
    )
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
