"""Beginning a puzzle, and what the player has solved."""

from contextlib import suppress
from datetime import UTC, datetime
from itertools import count

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.games.puzzle import files
from tiltyard.games.puzzle.rules.game import PuzzleRules
from tiltyard.session.spec import GameSpec
from tiltyard.store.saves import Saves


def new_puzzle(spec: GameSpec, number: int | None) -> Record:
    """Without a number, it is today's."""
    setup = files.numbered(number) if number else files.daily(datetime.now(UTC).date().isoformat())
    return spec.new_record(PuzzleRules(), [HUMAN], None, setup)


def under_way(saves: Saves, puzzle: Record) -> int | None:
    """The saved game in which the player has begun this puzzle, so that his tries add up."""
    with suppress(Refusal):  # A store that cannot be read must not bar a new puzzle.
        return saves.last_unfinished(lambda one: one.setup == puzzle.setup)
    return None


def solved(spec: GameSpec, saves: Saves) -> list[object]:
    with suppress(Refusal):
        return [one.setup.get("number") for one in saves.won(spec.name)]
    return []


def first_unsolved(spec: GameSpec, saves: Saves) -> int:
    done = solved(spec, saves)
    return next(number for number in count(1) if number not in done)
