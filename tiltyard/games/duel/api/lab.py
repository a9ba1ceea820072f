"""The lab's studies as functions. A result is a named tuple, or a list of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.bots.function import name_of
from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import BadArgument, Refusal, excerpt
from tiltyard.core.progress import unwatched
from tiltyard.frontends.arguments import PlayerSource, count_from, player_from
from tiltyard.games.duel.api.arguments import DEFAULT_BUILDS, BuildSource, build_from, tables_from
from tiltyard.games.duel.rules.ranges import check_builds, default_ranges, parse_range
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.session.rules_source import RulesSource, plain, rules_from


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
    from tiltyard.games.duel.solver import simulation

    players, seed = [player_from(first), player_from(second)], _seed(seed)
    fights = count_from("fights", fights, 1, 10**12)
    tally = simulation.simulate(
        tables_from(builds, rules), players, fights, seed, _jobs(jobs, players)
    )
    shares = tally.wins / fights, tally.losses / fights, tally.draws / fights
    return Simulation(fights, *shares, tally.mean_rounds, *tally.interval(tally.wins), seed)


def table(
    player: PlayerSource = PERFECT, *, rules: RulesSource = "classic", jobs: int | None = None
) -> list[MatchUp]:
    """The exact odds of every build against every other, when both fight as `player` does."""
    from tiltyard.games.duel.solver.match_ups import match_ups

    strategy = player_from(player)
    found = match_ups(rules_from(DuelSpec(), rules), strategy, jobs=_jobs(jobs, [strategy]))
    win, builds = found.win.tolist(), list(enumerate(map(str, found.builds)))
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
    from tiltyard.games.duel.solver import tournament as solver

    named, chosen = _named(players), rules_from(DuelSpec(), rules)
    given = plain(builds) or list(solver.usual_builds(chosen))
    is_many = isinstance(given, list) and not isinstance(given[0], int)
    taken = list(dict.fromkeys(map(build_from, given if is_many else [given])))
    options = count_from("fights", fights, 1, 10**9), _seed(seed), _jobs(jobs, named.values())
    ranking = []
    for row in solver.tournament(chosen, named, taken, *options).rows():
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
    from tiltyard.games.duel.solver.match_ups import match_ups
    from tiltyard.games.duel.solver.search.evenness import evenness
    from tiltyard.games.duel.solver.search.fair_rules import fair_rules

    given, jobs = rules_from(DuelSpec(), rules), _jobs(jobs)
    try:
        written = [f"{key}={low:g}:{high:g}" for key, (low, high) in plain(vary or {}).items()]
    except (AttributeError, TypeError, ValueError):
        raise BadArgument(
            "vary maps each key to (low, high), not {value}", value=excerpt(repr(vary))
        ) from None
    ranges = dict(map(parse_range, written)) or default_ranges(given)
    check_builds(given)
    before = evenness(match_ups(given, PERFECT, jobs=jobs))
    found = fair_rules(given, ranges, _seed(seed), jobs, unwatched)
    after = evenness(match_ups(found, PERFECT, jobs=jobs))
    return Balance(found.values(), before._asdict(), after._asdict())


def _named(players: Any) -> dict[str, Any]:
    if isinstance(players, Mapping):
        named = {str(name): player_from(one) for name, one in players.items()}
    elif isinstance(players, str) or not isinstance(players, Iterable):
        raise BadArgument(
            "players are a list, or a mapping from names, not {value}", value=excerpt(repr(players))
        )
    else:
        named = {}
        for one in map(player_from, players):
            name = one if isinstance(one, str) else name_of(one)
            if named.setdefault(name, one) != one:
                raise Refusal(
                    "two players are called '{name}'; give a mapping from names", name=name
                )
    if len(named) < 2:
        raise Refusal("a tournament needs at least two different strategies")
    return named


def _seed(given: int | None) -> int:
    return fresh_seed() if given is None else count_from("seed", given, -(2**63))


def _jobs(given: int | None, players: Iterable[object] = ()) -> int | None:
    """A function runs in the caller's own process, and so on one core."""
    jobs = None if given is None else count_from("jobs", given, 1, 1024)
    return 1 if any(map(callable, players)) else jobs
