"""Gathers the history: the saved games, with their accuracy and the counts of their dice."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from math import ceil, floor, sqrt
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE, HUMAN
from tiltyard.core.match import FORFEIT
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.core.record import Record
from tiltyard.session.history.best_scores import best_scores
from tiltyard.session.records import Replayed, replayed
from tiltyard.session.spec import Games
from tiltyard.store.memo import memo
from tiltyard.store.saves import Listed, Saves, Score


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
    games: Sequence[Listed]  # The latest comes first.
    scores: Sequence[Score]
    accuracy: Mapping[int, float]  # The keys are the games' IDs.
    no_coach: Refusal | None  # This says why some accuracy could not be found.
    audit: Mapping[str, Count]
    best_runs: Sequence[tuple[int, Listed]]  # Each has its score, and the best comes first.
    reviewable: Collection[int]  # The coach can review the games with these IDs.
    has_older: bool  # There are more games than were asked for.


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
        best = [one for spec in scored for one in best_scores(spec, saves, part(progress, 0, 0.5))]
        scores = saves.scores()
    dice, _fault = _cached("dice", 200, games, finished, _dice_counts, unwatched)
    reviewable = {
        game_id: record
        for game_id, record in finished.items()
        if game_id in dice and games[record.game].is_reviewed and FORFEIT not in record.moves
    }
    own = {game_id: one for game_id, one in reviewable.items() if one.players.count(HUMAN) == 1}
    accuracy, no_coach = _cached("accuracy-3", 5000, games, own, _accuracy, part(progress, 0.5, 1))
    audit = _added(count for counts in dice.values() for count in counts.items())
    return History(listed, scores, accuracy, no_coach, audit, best, set(reviewable), has_older)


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


def _dice_counts(game: Replayed, _progress: Progress) -> dict[str, Count]:
    return audit([game])


def audit(games: Iterable[Replayed]) -> dict[str, Count]:
    """Counts the random events of these games. A retry counts only from where it began."""
    counts = []
    for _spec, record, match, steps in games:
        for step in steps[record.retried_at or 0 :]:
            if step.mover != CHANCE:
                continue
            chances = match.game.chances(step.before)
            events = {move: match.game.audited(step.before, move) for move in chances}
            total = sum(chances.values())
            for key in {key for amounts in events.values() for key in amounts}:
                amount = {move: events[move].get(key, 0) for move in chances}
                mean = sum(weight * amount[move] for move, weight in chances.items()) / total
                square = sum(weight * amount[move] ** 2 for move, weight in chances.items()) / total
                counts.append((key, Count(amount[step.move], mean, max(square - mean**2, 0))))
    return _added(counts)


def _added(counts: Iterable[tuple[str, Count]]) -> dict[str, Count]:
    total: defaultdict[str, Count] = defaultdict(Count)
    for key, count in counts:
        total[key] = Count._make(map(sum, zip(total[key], count, strict=True)))
    return total
