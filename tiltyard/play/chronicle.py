"""Gathering the history: the saved games, graded, with their dice counted."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress

from tiltyard.core.chronicle import Chronicle, Count, Listed
from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE, HUMAN
from tiltyard.core.match import FORFEIT
from tiltyard.core.progress import Progress, part
from tiltyard.games.registry import entry
from tiltyard.play.coaching import reviewed
from tiltyard.play.opponents import Patience, reporting_to, silently
from tiltyard.play.records import Replayed, open_record
from tiltyard.store.grades import Grades
from tiltyard.store.saves import Saves


def chronicle(saves: Saves, count: int, wait: Patience = silently) -> Chronicle:
    listed, finished = saves.latest(count), {}
    for game in listed:
        if game.result:  # Counting an unfinished deal would show the rival's cards.
            with suppress(Refusal):
                finished[game.id] = open_record(saves, game.id)
    own = {
        key: one
        for key, one in finished.items()
        if one.record.players.count(HUMAN) == 1
        and FORFEIT not in one.record.moves
        and not entry(one.record.game).score
    }
    accuracy, no_coach = wait(lambda progress: _accuracy(own, progress))
    return Chronicle(
        listed, saves.scores(), accuracy, no_coach, audit(finished.values()), _best_runs(saves)
    )


def _best_runs(saves: Saves) -> list[tuple[int, Listed]]:
    """The three best under each set of rules, however long ago."""
    by_rules = defaultdict(list)
    for game in saves.finished("campaign"):
        with suppress(Refusal):
            run = open_record(saves, game.id)
            if score := entry(run.record.game).score:
                by_rules[str(run.record.rules)].append((score(run.match.state), game))
    best = (sorted(runs, key=lambda run: -run[0])[:3] for runs in by_rules.values())
    return sorted((run for runs in best for run in runs), key=lambda run: -run[0])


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
    games: Mapping[int, Replayed], progress: Progress
) -> tuple[dict[int, float], Refusal | None]:
    accuracy, no_coach = {}, None
    with Grades() as grades:
        for done, (game_id, game) in enumerate(games.items()):
            wait = reporting_to(part(progress, done / len(games), (done + 1) / len(games)))
            try:
                if game.record not in grades:
                    grades[game.record] = reviewed(game, wait=wait)[1].accuracy
            except Refusal as refusal:
                no_coach = refusal
            else:
                if (score := grades[game.record]) is not None:
                    accuracy[game_id] = score
    return accuracy, no_coach
