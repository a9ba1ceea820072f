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
from tiltyard.core.progress import Progress, part
from tiltyard.core.record import Record
from tiltyard.session.history.best_scores import best_scores
from tiltyard.session.opponents import Patience, reporting_to, silently
from tiltyard.session.records import Replayed, replayed
from tiltyard.session.spec import entry
from tiltyard.store.memo import memo
from tiltyard.store.saves import Saves


def chronicle(saves: Saves, count: int, wait: Patience = silently) -> History:
    listed, finished = saves.latest(count), {}
    for game in listed:
        if game.result and game.head:  # Counting an unfinished deal would show the rival's cards.
            finished[game.id] = game.head._replace(moves=saves.moves(game.id))
    dice = _dice_counts(finished)
    own = {game_id: finished[game_id] for game_id in dice if _is_graded(finished[game_id])}
    accuracy, no_coach = _accuracy(own, wait)
    best = best_scores(saves, "campaign", wait)
    return History(listed, saves.scores(), accuracy, no_coach, _added(dice.values()), best)


def _is_graded(record: Record) -> bool:
    is_own = record.players.count(HUMAN) == 1
    return is_own and FORFEIT not in record.moves and not entry(record.game).score


def _key(record: Record) -> str:
    return hashlib.sha256(ascii(record).encode()).hexdigest()[:20]


def _dice_counts(games: Mapping[int, Record]) -> dict[int, Any]:
    """The audit of each game that can be replayed."""
    counts = {}
    with memo("dice", limit=max(200, len(games))) as known:
        for game_id, record in reversed(list(games.items())):
            with suppress(Refusal):
                if (key := _key(record)) not in known:
                    known[key] = audit([replayed(record)])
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
    for record, match, steps in games:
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
    games: Mapping[int, Record], wait: Patience
) -> tuple[dict[int, float], Refusal | None]:
    """Each game's accuracy, and the reason if the coach could not grade some."""
    keys = {game_id: _key(record) for game_id, record in games.items()}
    with memo("accuracy", limit=5000) as known:
        new = [game_id for game_id, key in keys.items() if key not in known]

        def grade(progress: Progress) -> Refusal | None:
            from tiltyard.session.coaching import reviewed

            no_coach = None
            for done, game_id in enumerate(new):
                step = reporting_to(part(progress, done / len(new), (done + 1) / len(new)))
                try:
                    known[keys[game_id]] = reviewed(replayed(games[game_id]), wait=step)[1].accuracy
                except Refusal as refusal:
                    no_coach = refusal
            return no_coach

        no_coach = wait(grade) if new else None
    return {id_: known[key] for id_, key in keys.items() if known.get(key) is not None}, no_coach
