"""Moving saved games between devices, or between the terminal and the browser."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile

from tiltyard.core.errors import Refusal
from tiltyard.core.game import Result
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import Record
from tiltyard.session.records import replayed
from tiltyard.session.spec import Games, spec_of
from tiltyard.store.files import blamed_on
from tiltyard.store.record_file import collection_to_json, read_records, to_json
from tiltyard.store.saves import Saves

Checked = tuple[Record, Result | None]
_ALL = -1  # SQLite takes this for no limit.


def export_one(games: Games, record: Record) -> str:
    """Returns the game's file. That of an unfinished game stops before any move still hidden."""
    return to_json(_shown(games, record))


def export_all(games: Games, saves: Saves, warn: Callable[[Refusal], None]) -> str:
    """Returns a backup, with hidden moves encoded. A damaged game is reported and left out."""
    records = []
    for game in reversed(saves.latest(_ALL)):
        try:
            record = saves.load(game.id)
        except Refusal as refusal:
            warn(refusal)
        else:
            shown = record if game.result else _shown(games, record)
            records.append(to_json(shown, record.moves[len(shown.moves) :]))
    return collection_to_json(records)


def read_games(games: Games, path: str, progress: Progress = unwatched) -> list[Checked]:
    """Replays every game in the file, so that nothing is imported from a damaged one."""
    records, checked = read_records(path), []
    for number, record in enumerate(records, 1):
        with blamed_on(f"{path} #{number}" if records[1:] else path):
            outcome = replayed(games, record).match.outcome
        checked.append((record, outcome.result if outcome else None))
        progress(number / len(records))
    return checked


def add_games(games: Games, saves: Saves, checked: Sequence[Checked]) -> Refusal:
    """Adds imported games, and returns a summary as a message to translate.

    A saved copy that is behind is brought up to date. One whose moves differ is kept as well.
    """
    added = updated = 0
    with saves.transaction():
        # The saved games that began alike are kept together, each with its ID and its branch.
        known: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for game in saves.latest(_ALL):
            with suppress(Refusal):  # A damaged game is not matched with any import.
                if game.head:
                    known[_beginning(games, game.head)][game.id] = game.head.branch
        for record, result in checked:
            branches = known[_beginning(games, record)]
            copies = {one: saves.moves(one) for one in branches}
            if any(moves[: len(record.moves)] == record.moves for moves in copies.values()):
                continue
            behind = [one for one, moves in copies.items() if record.moves[: len(moves)] == moves]
            if behind:
                saves.update(behind[0], record, len(copies[behind[0]]), result, touch=False)
                updated += 1
            else:
                record = record.branched() if record.branch in branches.values() else record
                branches[saves.add(record, result, touched=0)] = record.branch
                added += 1
    return Refusal(
        "Games added: {added}. Brought up to date: {updated}. Here already: {skipped}.",
        added=added,
        updated=updated,
        skipped=len(checked) - added - updated,
    )


def _beginning(games: Games, record: Record) -> str:
    """What all copies of a game have in common, however far each has gone."""
    spec, trunk = spec_of(games, record), record._replace(branch="")
    return ascii((trunk.identity, record.rules, spec.shortened(record).setup))


def _shown(games: Games, record: Record) -> Record:
    """Returns the record without the last moves, if they would give a secret away."""
    with suppress(Refusal):  # A damaged game keeps all its moves.
        _spec, _record, match, steps = replayed(games, record)
        if not match.outcome:
            hidden = takewhile(lambda step: match.game.has_secret(step.after), reversed(steps))
            return record._replace(moves=record.moves[: len(steps) - len(list(hidden))])
    return record
