"""Moving saved games between devices, or between the terminal and the browser."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from tiltyard.core.errors import Refusal
from tiltyard.core.game import Result
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import Record
from tiltyard.session.records import replayed
from tiltyard.session.spec import Games
from tiltyard.store.files import blamed_on
from tiltyard.store.record_file import collection_to_json, read_records, to_json
from tiltyard.store.saves import Saves

Checked = tuple[Record, Result | None]
_ALL = -1  # SQLite's word for no limit


def export_all(saves: Saves, warn: Callable[[Refusal], None]) -> str:
    """A damaged game is left out, with a warning."""

    def records() -> Iterator[Record]:
        for game in reversed(saves.latest(_ALL)):
            try:
                yield saves.load(game.id)
            except Refusal as refusal:
                warn(refusal)

    return collection_to_json(records())


def read_games(games: Games, path: str, progress: Progress = unwatched) -> list[Checked]:
    """Replays every game in the file, so that nothing is imported from a damaged one."""
    records, checked = read_records(path), []
    for number, record in enumerate(records, 1):
        with blamed_on(f"{path} #{number}" if records[1:] else path):
            outcome = replayed(games, record).match.outcome
        checked.append((record, outcome.result if outcome else None))
        progress(number / len(records))
    return checked


def add_games(saves: Saves, checked: Sequence[Checked]) -> Refusal:
    """A game that is here already is brought up to date, and one that has parted from it is added
    beside it. Returns the account, as a message to translate."""
    known = defaultdict(list)
    for game in saves.latest(_ALL):
        if game.head:
            known[_beginning(game.head)].append(game.id)
    added = updated = 0
    for record, result in checked:
        twins = {one: saves.moves(one) for one in known[_beginning(record)]}
        if any(moves[: len(record.moves)] == record.moves for moves in twins.values()):
            continue
        for game_id, moves in twins.items():
            if record.moves[: len(moves)] == moves:
                saves.update(game_id, record, len(moves), result)
                updated += 1
                break
        else:
            known[_beginning(record)].append(saves.add(record, result))
            added += 1
    return Refusal(
        "Games added: {added}. Brought up to date: {updated}. Here already: {skipped}.",
        added=added,
        updated=updated,
        skipped=len(checked) - added - updated,
    )


def _beginning(record: Record) -> str:
    return to_json(record._replace(moves=(), coached=False))
