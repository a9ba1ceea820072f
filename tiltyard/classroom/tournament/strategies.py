"""A round robin: every strategy against every other, with every pair of builds, in both seats."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from itertools import permutations, product
from math import sqrt
from operator import call
from typing import NamedTuple

from tiltyard.core.chance import dice
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.duel.rules.example import BUILDS
from tiltyard.games.duel.rules.game import SCORES, Duel, play_fight
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.odds import odds_of_mixes
from tiltyard.games.duel.solver.policies import Contender, has_memory, policy, strategy_for
from tiltyard.games.duel.solver.simulation import Z_95, batches
from tiltyard.games.duel.solver.solution import ByRound
from tiltyard.games.duel.solver.tables import DuelTables, Pair
from tiltyard.i18n.language import explain
from tiltyard.i18n.lines import Figures
from tiltyard.solving.workers import cores, in_processes

_BATCH = 100
Seating = tuple[Pair, tuple[str, ...]]  # It has the two builds, and the two names.
Awaiting = Callable[[Sequence[str]], object]
"""A callback that gets the names of those whose fights the tournament is waiting for."""


class Score(NamedTuple):
    """A win is 1 and a draw is a half. The variance is 0 if nothing was sampled."""

    mean: float
    variance: float

    @property
    def interval(self) -> tuple[float, float]:
        margin = Z_95 * sqrt(self.variance)
        return max(self.mean - margin, 0.0), min(self.mean + margin, 1.0)

    def figures(self) -> Figures:
        return {"score": self.mean, "interval": self.interval if self.variance else None}


class _Results(NamedTuple):
    # The first seat gets these: in one fight if exact, else in the batch.
    points: dict[Seating, float]
    forfeits: dict[str, Refusal]


def _usual_builds(rules: DuelRules) -> Sequence[Build]:
    """The statement's two, or a middling one if the rules forbid those."""
    legal = rules.builds()
    return BUILDS if set(BUILDS) <= set(legal) else [legal[len(legal) // 2]]


def tournament(
    rules: DuelRules,
    players: Mapping[str, Contender],
    builds: Sequence[Build],
    fights: int,
    seed: int,
    jobs: int | None = None,
    progress: Progress = unwatched,
    awaiting: Awaiting = lambda _names: None,
) -> Figures:
    """Plays the round robin, and returns the figures that `--json` prints.

    A seating that has no exact odds gets `fights`. If `builds` is empty, the usual ones are played.
    """
    if len(players) < 2:
        raise Refusal("a tournament needs at least two different strategies")
    builds = list(dict.fromkeys(builds or _usual_builds(rules)))
    names, pairs = list(players), list(product(builds, builds))
    for pair in pairs:
        DuelTables(rules, pair).check_solvable()
    positional = {name: one for name, one in players.items() if _is_tabulated(one)}
    sampled = [two for two in permutations(names, 2) if not set(two) <= set(positional)]
    batch_count = -(-fights // _BATCH)
    count = len(pairs) * (1 + len(sampled) * batch_count)

    def tasks() -> Iterator[tuple[object, ...]]:
        yield from ((_exactly, rules, pair, positional) for pair in pairs)
        for number, (pair, two) in enumerate(product(pairs, sampled)):
            seated = {name: players[name] for name in two}
            for batch in batches(fights, _BATCH):
                yield _by_sampling, Duel(rules, pair), seated, batch, seed + (number << 64)

    points: defaultdict[Seating, float] = defaultdict(float)
    forfeits: dict[str, Refusal] = {}
    for done, results in enumerate(in_processes(call, tasks(), jobs or cores()), start=1):
        for seating, gained in results.points.items():
            points[seating] += gained
        forfeits = results.forfeits | forfeits
        progress(done / count)
        if len(pairs) <= done < count:  # The results come in the order of the tasks.
            awaiting(sampled[(done - len(pairs)) // batch_count % len(sampled)])

    def score(pair: Pair, two: tuple[str, str], seat: int) -> Score:
        gained = points[pair, two]
        mean, variance = sampled_score(gained, fights) if two in sampled else (gained, 0)
        return Score(1 - mean if seat else mean, variance)

    def row(name: str) -> Figures:
        against = {
            foe: mean_score(
                [score(pair, (name, foe), 0) for pair in pairs]
                + [score(pair, (foe, name), 1) for pair in pairs]
            )
            for foe in names
            if foe != name
        }
        return {
            "strategy": name,
            **mean_score(list(against.values())).figures(),
            "against": {foe: one.figures() for foe, one in against.items()},
            "forfeit": explain(forfeits[name]) if name in forfeits else None,
        }

    ranking = sorted(map(row, names), key=lambda one: -one["score"])
    return {"ranking": ranking, "builds": list(map(str, builds)), "seed": seed}


def sampled_score(points: float, fights: int) -> Score:
    padded = (points + 2) / (fights + 4)  # A clean sweep keeps some variance.
    return Score(points / fights, padded * (1 - padded) / fights)


def mean_score(scores: Sequence[Score]) -> Score:
    means, variances = zip(*scores, strict=True)
    return Score(sum(means) / len(scores), sum(variances) / len(scores) ** 2)


def _is_tabulated(player: Contender) -> bool:
    try:
        return not has_memory(player)
    except Forfeit:  # The bot cannot load. Tabulating it will report the forfeit.
        return True


def _exactly(rules: DuelRules, builds: Pair, players: Mapping[str, Contender]) -> _Results:
    """Scores pairs exactly, from one table per strategy and seat. A failure forfeits that seat."""
    tables, results = DuelTables(rules, builds), _Results({}, {})
    mixes: dict[tuple[int, str], ByRound] = {}
    for seat, name in product((0, 1), players if len(players) > 1 else ()):
        try:
            mixes[seat, name] = policy(tables, seat, players[name])
        except Forfeit as forfeit:
            results.forfeits.setdefault(name, forfeit)
    for one, other in permutations(players, 2):
        first, second = mixes.get((0, one)), mixes.get((1, other))
        if first is None or second is None:
            points = _by_forfeit(first is None, second is None)
        else:
            odds = odds_of_mixes(tables, (first, second))
            points = odds.win + odds.draw / 2
        results.points[builds, (one, other)] = points
    return results


def _by_sampling(duel: Duel, seated: Mapping[str, Contender], batch: range, seed: int) -> _Results:
    """Samples one batch. Bots restart for each, so their memory cannot depend on the workers."""
    names, players, points = tuple(seated), [], 0.0
    forfeits: dict[str, Refusal] = {}
    with ExitStack() as running:
        for name, one in seated.items():
            try:
                players.append(running.enter_context(closing(strategy_for(duel, one))))
            except Forfeit as forfeit:
                forfeits[name] = forfeit
        if forfeits:
            points = len(batch) * _by_forfeit(names[0] in forfeits, names[1] in forfeits)
        else:
            for number in batch:
                fight = play_fight(duel, players, dice(seed, "fight", number))
                points += SCORES[fight.outcome.result]
                if fight.forfeit:
                    forfeits.setdefault(names[fight.outcome.result == "win"], fight.forfeit)
    return _Results({(duel.builds, names): points}, forfeits)


def _by_forfeit(has_first_failed: bool, has_second_failed: bool) -> float:
    return (1 + has_second_failed - has_first_failed) / 2
