"""Finding a record, by ID or by file, and going through it again."""

from typing import Any, NamedTuple

from tiltyard.core.match import Match, Step
from tiltyard.core.record import Record
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line
from tiltyard.session.messages import forfeited
from tiltyard.session.narrator import Narrator
from tiltyard.session.spec import Games, GameSpec, spec_of
from tiltyard.store.files import blamed_on
from tiltyard.store.record_file import read_record
from tiltyard.store.saves import Saves


class Replayed(NamedTuple):
    spec: GameSpec
    record: Record
    match: Match[Any, Any]  # It stands at the record's end.
    steps: list[Step[Any]]

    @property
    def narrator(self) -> Narrator[Any]:
        return self.spec.narrator()(self.match.game, self.record)

    def transcript(self) -> Blocks:
        """The game as line mode told it."""
        narrator, match = self.narrator, self.match
        lines = [*narrator.opening(), *(one for step in self.steps for one in narrator.tell(step))]
        if not match.outcome:
            return [*lines, Line(_("The record ends here: this game is not finished."), "note")]
        lines += [forfeited()] if match.is_forfeited else []
        return [*lines, *narrator.closing(match.state, match.outcome)]


def replayed(games: Games, record: Record) -> Replayed:
    spec = spec_of(games, record)
    match = Match(spec.game_of(record))
    return Replayed(spec, record, match, list(match.replay(record.moves)))


def open_record(games: Games, saves: Saves, source: int | str) -> Replayed:
    """Opens a saved game by its ID, or an exported one by its path."""
    if isinstance(source, int):
        record, place = saves.load(source), saves.place_of(source)
    else:
        record, place = read_record(source), source
    with blamed_on(place):
        return replayed(games, record)
