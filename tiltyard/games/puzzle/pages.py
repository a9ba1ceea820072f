"""The menu of puzzles."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from tiltyard.games.duel.art import FACE_OFF
from tiltyard.games.puzzle.files import lessons
from tiltyard.games.puzzle.session import new_puzzle, solved
from tiltyard.games.puzzle.text import LESSON_TITLES
from tiltyard.i18n.language import _
from tiltyard.session.page import MenuEntry, Shell
from tiltyard.session.pages.menus import MenuPage
from tiltyard.session.screen import Frame
from tiltyard.session.spec import GameSpec
from tiltyard.session.sprites import PICTURES


class PuzzleMenu(MenuPage):
    def __init__(self, shell: Shell, spec: GameSpec) -> None:
        super().__init__(shell)
        self._spec, self._solved = spec, list[object]()

    def frames(self) -> list[Frame]:
        self._solved = solved(self._spec, self.shell.saves)
        return []

    def title(self) -> str:
        return _(self._spec.title)

    def entries(self) -> Sequence[MenuEntry]:
        lesson = next((n for n in range(1, len(lessons()) + 1) if n not in self._solved), 1)
        further = next(n for n in count(len(lessons()) + 1) if n not in self._solved)
        return [
            MenuEntry(
                "lesson",
                _("Lesson {n} of {count}").format(n=lesson, count=len(lessons())),
                _(LESSON_TITLES[lesson - 1]) + ".",
                PICTURES["sword"],
                partial(self._play, lesson),
            ),
            MenuEntry(
                "daily",
                _("Today's puzzle"),
                _("The same for everyone, and a result to share."),
                PICTURES["scroll"],
                partial(self._play, None),
            ),
            MenuEntry(
                "puzzle",
                _("Puzzle No. {n}").format(n=further),
                _("There is always one more."),
                FACE_OFF,
                partial(self._play, further),
            ),
        ]

    def _play(self, number: int | None) -> None:
        self.shell.take_up(new_puzzle(self._spec, number))
