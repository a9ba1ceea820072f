"""Finding a record, by ID or by file, and going through it again."""

from typing import Any, NamedTuple

from tiltyard.core.match import Match, Step
from tiltyard.core.record import Record
from tiltyard.session.spec import game_of
from tiltyard.store.files import blamed_on
from tiltyard.store.record_file import read_record
from tiltyard.store.saves import Saves


class Replayed(NamedTuple):
    record: Record
    match: Match[Any, Any]  # at the record's end
    steps: list[Step[Any]]


def replayed(record: Record) -> Replayed:
    match = Match(game_of(record))
    return Replayed(record, match, list(match.replay(record.moves)))


def open_record(saves: Saves, source: int | str) -> Replayed:
    """A saved game by its ID, or an exported one by its path."""
    if isinstance(source, int):
        record, place = saves.load(source), saves.place_of(source)
    else:
        record, place = read_record(source), source
    with blamed_on(place):
        return replayed(record)
