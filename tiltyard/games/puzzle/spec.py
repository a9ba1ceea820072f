"""The puzzles' place among the games."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tiltyard.core.errors import Refusal
from tiltyard.core.record import Record
from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_
from tiltyard.session.spec import Variant

if TYPE_CHECKING:
    from tiltyard.core.game import Game
    from tiltyard.frontends.commands.parser import Parser
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.page import Shell
    from tiltyard.session.presenter import Presenter
    from tiltyard.store.saves import Saves

_LESSONS = 5  # The hall needs this count of lessons.json before the saga is loaded.
_NEXT, _DAILY = N_("The next lesson or puzzle"), N_("Today's puzzle")


class PuzzleSpec(Spec):
    name = "puzzle"
    title = N_("Puzzles")
    summary = N_("short duels with one way to win; the first five are lessons")
    about = N_("Five lessons in duelling, and a new puzzle every day.")
    variants = (Variant("next", _NEXT, _NEXT, ""), Variant("daily", _DAILY, _DAILY, "--daily"))
    pictures = {"": "sword"}
    is_listed_last, has_coach = True, False

    def game(self) -> type[Game[Any, Any]]:
        from tiltyard.games.puzzle.rules.game import Solving

        return Solving

    def game_of(self, record: Record) -> Game[Any, Any]:
        from tiltyard.games.puzzle.files import game_in

        if len(record.players) != 1:
            raise Refusal("the field '{field}' is missing or damaged", field="players")
        return game_in(record.setup)

    def narrator(self) -> type[Narrator[Any]]:
        from tiltyard.games.puzzle.text import PuzzleNarrator

        return PuzzleNarrator

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.games.puzzle.presenter import PuzzlePresenter

        return PuzzlePresenter

    def open(self, shell: Shell) -> None:
        from tiltyard.games.puzzle.pages import PuzzleMenu

        shell.open(PuzzleMenu(shell, self))

    def lessons(self, saves: Saves) -> Mapping[int, bool]:
        solved = [one.setup.get("number") for one in saves.won(self.name)]
        return {number: number in solved for number in range(1, _LESSONS + 1)}

    def lesson(self, number: int) -> Record:
        from tiltyard.games.puzzle.session import new_puzzle

        return new_puzzle(self, number)

    def under_way(self, saves: Saves, record: Record) -> int | None:
        from tiltyard.games.puzzle.session import under_way

        return under_way(saves, record)

    def again(self, record: Record) -> Record:
        """The next puzzle by number. After a day's puzzle, it is the first past the lessons."""
        from tiltyard.games.puzzle.files import MOST_NUMBER, lessons
        from tiltyard.games.puzzle.session import new_puzzle

        return new_puzzle(self, record.setup.get("number", len(lessons())) % MOST_NUMBER + 1)

    def result_to_share(self, record: Record) -> str:
        from tiltyard.games.puzzle.text import PuzzleNarrator
        from tiltyard.session.records import replayed

        game = replayed({self.name: self}, record)
        assert isinstance(game.narrator, PuzzleNarrator)
        return game.narrator.result(game.match.state) if game.match.outcome else ""

    def setup_command(self, parser: Parser) -> None:
        from tiltyard.games.puzzle.cli import setup

        setup(self, parser)
