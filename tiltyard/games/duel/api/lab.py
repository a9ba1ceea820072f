"""The lab's studies as functions. A result is a named tuple, or a list of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.bots.function import name_of
from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal, excerpt
from tiltyard.frontends.arguments import PlayerSource, count_from, player_from
from tiltyard.games.duel import lab
from tiltyard.games.duel.api.arguments import (
    DEFAULT_BUILDS,
    BuildSource,
    build_from,
    builds_from,
    duel_rules,
)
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


class Standing(NamedTuple):
    name: str
    score: float
    low: float  # the 95% interval; both ends are the score if it is exact
    high: float
    forfeit: str | None
    against: Mapping[str, float]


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
    options = fights, _seed(seed), _jobs(jobs, players)
    found = lab.simulation(duel_rules(rules), builds_from(builds), players, *options)
    win, loss, draw = (found[count] / fights for count in ("wins", "losses", "draws"))
    low, high = found["intervals"]["wins"]
    return Simulation(fights, win, loss, draw, found["rounds"], low, high, found["seed"])


def table(
    player: PlayerSource = PERFECT, *, rules: RulesSource = "classic", jobs: int | None = None
) -> list[MatchUp]:
    """The exact odds of every build against every other, when both fight as `player` does."""
    strategy = player_from(player)
    found = lab.table(duel_rules(rules), strategy, _jobs(jobs, [strategy]))
    win, builds = found["win"], list(enumerate(found["builds"]))
    return [
        MatchUp(build, foe, win[i][j], win[j][i], round(max(1 - win[i][j] - win[j][i], 0.0), 8))
        for i, build in builds
        for j, foe in builds
    ]


def tournament(
    players: Iterable[PlayerSource] | Mapping[str, PlayerSource],
    *,
    builds: Sequence[BuildSource] | None = None,
    rules: RulesSource = "classic",
    fights: int = 100,
    seed: int | None = None,
    jobs: int | None = None,
) -> list[Standing]:
    """A round robin with every pair of `builds`, in both seats. The best player comes first."""
    named, given = _named(players), plain(builds) or []
    is_many = isinstance(given, list) and not any(isinstance(one, int) for one in given[:1])
    taken = list(map(build_from, given if is_many else [given]))
    options = count_from("fights", fights, 1, 10**9), _seed(seed), _jobs(jobs, named.values())
    ranking = []
    for row in lab.tournament(duel_rules(rules), named, taken, *options)["ranking"]:
        low, high = row["interval"] or (row["score"], row["score"])
        against = {foe: one["score"] for foe, one in row["against"].items()}
        ranking.append(Standing(row["strategy"], row["score"], low, high, row["forfeit"], against))
    return ranking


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
    found = lab.balance(given, ranges, _seed(seed), _jobs(jobs))
    del found["before"]["table"], found["after"]["table"]
    return Balance(found["rules"], found["before"], found["after"])


def _named(players: Any) -> dict[str, Any]:
    if isinstance(players, Mapping):
        return {str(name): player_from(one) for name, one in players.items()}
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise Refusal(
            "players are a list, or a mapping from names, not {value}", value=excerpt(repr(players))
        )
    named: dict[str, Any] = {}
    for one in map(player_from, players):
        name = one if isinstance(one, str) else name_of(one)
        if named.setdefault(name, one) != one:
            raise Refusal("two players are called '{name}'; give a mapping from names", name=name)
    return named


def _seed(given: int | None) -> int:
    return fresh_seed() if given is None else count_from("seed", given, -(2**63))


def _jobs(given: int | None, players: Iterable[object] = ()) -> int | None:
    """A function runs in the caller's own process, and so on one core."""
    jobs = None if given is None else count_from("jobs", given, 1, 1024)
    return 1 if any(map(callable, players)) else jobs
