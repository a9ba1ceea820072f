"""Gathers the history: the saved games, with their accuracy, best scores and counts of dice.

Each figure is cached, so a finished game is replayed for it only once.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from math import ceil, floor, sqrt
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE, HUMAN
from tiltyard.core.match import FORFEIT
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.core.record import Record
from tiltyard.session.records import Replayed, open_record, replayed
from tiltyard.session.spec import Games, GameSpec
from tiltyard.store.memo import memo
from tiltyard.store.saves import Listed, Saves, Score

_PLACES = 3
_BEFORE_ALL = [-1, 0]  # This end time and ID come before those of every game.


class Count(NamedTuple):
    """How often a random event happened, and how often its odds predicted."""

    seen: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def usual_range(self) -> tuple[int, int]:
        """The counts within two standard deviations of the expected one."""
        margin = 2 * sqrt(self.variance) + 1e-9
        return max(ceil(self.expected - margin), 0), floor(self.expected + margin)


class History(NamedTuple):
    games: Sequence[Listed]  # the latest first
    scores: Sequence[Score]
    accuracy: Mapping[int, float]  # by ID
    no_coach: Refusal | None  # why some accuracy could not be found
    audit: Mapping[str, Count]
    best_runs: Sequence[tuple[int, Listed]]  # by score, the best first
    reviewable: Collection[int]  # the IDs of the games that the coach can review
    has_older: bool  # whether there are more games than were asked for


def gather(
    games: Games, count: int, progress: Progress = unwatched, all_unfinished: bool = False
) -> History:
    """Builds the history of the latest `count` games, and on request of all unfinished ones.

    It opens the saves anew, because a connection serves only the thread that made it.
    """
    with Saves() as saves:
        latest, finished = saves.latest(count + 1), {}
        listed, has_older = latest[:count], len(latest) > count
        if all_unfinished and has_older:
            listed += saves.unfinished_before(listed[-1].id)
        for game in reversed(listed):
            if game.result and game.head:  # An unfinished deal's counts would give its cards away.
                finished[game.id] = game.head._replace(moves=saves.moves(game.id))
        scored = [spec for spec in games.values() if spec.is_scored]
        best = [one for spec in scored for one in _best_scores(spec, saves, part(progress, 0, 0.5))]
        scores = saves.scores()
    dice, _fault = _cached("dice", 200, games, finished, dice_counts, unwatched)
    reviewable = {
        game_id: record
        for game_id, record in finished.items()
        if game_id in dice and games[record.game].is_reviewed and FORFEIT not in record.moves
    }
    own = {game_id: one for game_id, one in reviewable.items() if one.players.count(HUMAN) == 1}
    accuracy, no_coach = _cached("accuracy-3", 5000, games, own, _accuracy, part(progress, 0.5, 1))
    audit = summed(dice.values())
    return History(listed, scores, accuracy, no_coach, audit, best, set(reviewable), has_older)


def _best_scores(spec: GameSpec, saves: Saves, progress: Progress) -> list[tuple[int, Listed]]:
    """Returns the three best scores of all time under each set of rules, the highest first.

    For each set of rules, the cache holds pairs of a negated score and an ID.
    """
    with memo(f"top-{spec.name}", limit=3) as known:
        if known.get("fingerprint") != saves.fingerprint(spec.name, known.get("last", _BEFORE_ALL)):
            known |= {"last": _BEFORE_ALL, "best": {}}
        if newer := saves.finished_after(spec.name, known["last"]):
            try:
                for done, (ended, game_id) in enumerate(newer, 1):
                    progress(done / len(newer))
                    best = dict(known["best"])
                    with suppress(Refusal):  # A damaged game has no score.
                        _, record, match, _steps = open_record({spec.name: spec}, saves, game_id)
                        rules, score = str(record.rules), match.game.score(match.state)
                        best[rules] = sorted([*best.get(rules, []), [-score, game_id]])[:_PLACES]
                    known.update(last=[ended, game_id], best=best)
            finally:  # The work that was done before a Ctrl-C is kept.
                known["fingerprint"] = saves.fingerprint(spec.name, known["last"])
    places = sorted(place for best in known["best"].values() for place in best)
    return [(-negated, game) for negated, game_id in places for game in saves.listed([game_id])]


def _cached(
    name: str,
    limit: int,
    games: Games,
    records: Mapping[int, Record],
    measure: Callable[[Replayed, Progress], Any],
    progress: Progress,
) -> tuple[dict[int, Any], Refusal | None]:
    """Measures each game that is not in the cache. Returns the figures by ID, and any failure."""
    figures, failure = {}, None
    with memo(name, max(limit, len(records))) as known:
        for done, (game_id, record) in enumerate(records.items()):
            if (key := hashlib.sha256(ascii(record).encode()).hexdigest()[:20]) not in known:
                step = part(progress, done / len(records), (done + 1) / len(records))
                try:
                    known[key] = measure(replayed(games, record), step)
                except Refusal as refusal:
                    failure = refusal
            if known.get(key) is not None:
                figures[game_id] = known[key]
    return figures, failure


def _accuracy(game: Replayed, progress: Progress) -> float | None:
    from tiltyard.session.coaching import reviewed

    return reviewed(game, None, progress)[1].accuracy


def dice_counts(game: Replayed, _progress: Progress = unwatched) -> dict[str, Count]:
    """Counts the random events of a game. A retry counts only from where it began."""
    counts, rules = [], game.match.game
    for step in game.steps[game.record.retried_at or 0 :]:
        if step.mover != CHANCE:
            continue
        chances = rules.chances(step.before)
        events = {move: rules.audited(step.before, move) for move in chances}
        total = sum(chances.values())
        for key in {key for amounts in events.values() for key in amounts}:
            amount = {move: events[move].get(key, 0) for move in chances}
            mean = sum(weight * amount[move] for move, weight in chances.items()) / total
            square = sum(weight * amount[move] ** 2 for move, weight in chances.items()) / total
            counts.append({key: Count(amount[step.move], mean, max(square - mean**2, 0))})
    return summed(counts)


def summed(tables: Iterable[Mapping[str, Count]]) -> dict[str, Count]:
    total: defaultdict[str, Count] = defaultdict(Count)
    for table in tables:
        for key, count in table.items():
            total[key] = Count._make(map(sum, zip(total[key], count, strict=True)))
    return total
