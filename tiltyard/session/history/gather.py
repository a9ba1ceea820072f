"""Gathering the history: the saved games, graded, with their dice counted."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE, HUMAN
from tiltyard.core.history import Count, History
from tiltyard.core.match import FORFEIT
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.core.record import Record
from tiltyard.session.history.best_scores import best_scores
from tiltyard.session.records import Replayed, replayed
from tiltyard.session.spec import Games
from tiltyard.store.memo import memo
from tiltyard.store.saves import Saves


def gather(
    games: Games, count: int, progress: Progress = unwatched, all_unfinished: bool = False
) -> History:
    """Builds the history of the latest games, to which the older unfinished ones can be added.

    It opens the saves anew, as a connection serves only its own thread.
    """
    with Saves() as saves:
        latest, finished = saves.latest(count + 1), {}
        listed = latest[:count]
        if all_unfinished and latest[count:]:
            older = (game for game in saves.unfinished() if game.id < listed[-1].id)
            listed += sorted(older, key=lambda game: -game.id)
        for game in listed:
            if game.result and game.head:  # An unfinished deal's counts would give its cards away.
                finished[game.id] = game.head._replace(moves=saves.moves(game.id))
        scored = [spec for spec in games.values() if spec.is_scored]
        best = [one for spec in scored for one in best_scores(spec, saves, part(progress, 0, 0.5))]
        scores = saves.scores()
    dice = _dice_counts(games, finished)
    sound = {game_id: finished[game_id] for game_id in dice}
    reviewable = {
        game_id: record
        for game_id, record in sound.items()
        if games[record.game].is_reviewed and FORFEIT not in record.moves
    }
    own = {game_id: one for game_id, one in reviewable.items() if one.players.count(HUMAN) == 1}
    accuracy, no_coach = _accuracy(games, own, part(progress, 0.5, 1))
    audits, has_older = _added(dice.values()), len(latest) > count
    return History(listed, scores, accuracy, no_coach, audits, best, set(reviewable), has_older)


def _key(record: Record) -> str:
    return hashlib.sha256(ascii(record).encode()).hexdigest()[:20]


def _dice_counts(games: Games, records: Mapping[int, Record]) -> dict[int, Any]:
    """Returns the dice counts of each game that can be replayed."""
    counts = {}
    with memo("dice", limit=max(200, len(records))) as known:
        for game_id, record in reversed(list(records.items())):
            with suppress(Refusal):
                if (key := _key(record)) not in known:
                    known[key] = audit([replayed(games, record)])
                counts[game_id] = known[key]
    return counts


def _added(audits: Iterable[Mapping[str, Count]]) -> dict[str, Count]:
    total: defaultdict[str, Count] = defaultdict(Count)
    for counts in audits:
        for key, count in counts.items():
            total[key] = Count._make(map(sum, zip(total[key], count, strict=True)))
    return total


def audit(games: Iterable[Replayed]) -> dict[str, Count]:
    counts: defaultdict[str, Count] = defaultdict(Count)
    for _spec, record, match, steps in games:
        for step in steps[record.retried_at or 0 :]:
            if step.mover != CHANCE:
                continue
            chances = match.game.chances(step.before)
            added = {move: match.game.audited(step.before, move) for move in chances}
            total = sum(chances.values())
            for key in {key for amounts in added.values() for key in amounts}:
                mean, square = (
                    sum(w * added[move].get(key, 0) ** power for move, w in chances.items()) / total
                    for power in (1, 2)
                )
                seen, expected, variance = counts[key]
                seen += added[step.move].get(key, 0)
                counts[key] = Count(seen, expected + mean, variance + max(square - mean**2, 0))
    return counts


def _accuracy(
    games: Games, records: Mapping[int, Record], progress: Progress
) -> tuple[dict[int, float], Refusal | None]:
    """Returns each game's accuracy, and the reason if the coach could not grade some."""
    accuracy, no_coach = {}, None
    with memo("accuracy-3", limit=5000) as known:
        for done, (game_id, record) in enumerate(records.items()):
            if (key := _key(record)) not in known:
                from tiltyard.session.coaching import reviewed

                step = part(progress, done / len(records), (done + 1) / len(records))
                try:
                    known[key] = reviewed(replayed(games, record), None, step)[1].accuracy
                except Refusal as refusal:
                    no_coach = refusal
            if known.get(key) is not None:
                accuracy[game_id] = known[key]
    return accuracy, no_coach
