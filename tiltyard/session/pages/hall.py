"""The hall, where every game begins. In a browser it leads with one thing to do."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.i18n import language
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Row
from tiltyard.session.page import Action, MenuEntry, Shell, action
from tiltyard.session.pages.menus import MenuPage
from tiltyard.session.screen import Screen
from tiltyard.session.spec import Games, GameSpec
from tiltyard.session.sprites import PICTURES

Doors = Callable[[Shell], dict[str, MenuEntry]]
"""Gives the entries of the browser's hall that belong to no game, by their keys."""

_LEAD_KEYS = {"first lesson": "F", "continue": "C", "set out": "S"}
"""These keys work whichever entry leads, as the page offers one before it has read the saves."""
_BANNERS = {
    "en": (
        "▀▀█▀▀ ▀█▀ █    ▀▀█▀▀ █   █ ▄▀▀▀▄ █▀▀▀▄ █▀▀▀▄",
        "  █    █  █      █    ▀▄▀  █▄▄▄█ █▄▄▄▀ █   █",
        "  █    █  █      █     █   █   █ █  ▀▄ █   █",
        "  ▀   ▀▀▀ ▀▀▀▀   ▀     ▀   ▀   ▀ ▀   ▀ ▀▀▀▀ ",
    ),
    "ru": (
        "█▀▀▀▄ █   █ ▄▀▀▀▄ ▀▀█▀▀ ▄▀▀▀▄  ▄▀▀█ █   █ █ █ █  █▀▀▀",
        "█▄▄▄▀ █ ▄▀█ █       █   █▄▄▄█  █  █ █ ▄▀█ █ █ █  █▄▄ ",
        "█     █▀  █ █   ▄   █   █   █  █  █ █▀  █ █ █ █  █   ",
        "▀     ▀   ▀  ▀▀▀    ▀   ▀   ▀ ▀   ▀ ▀   ▀ ▀▀▀▀▀█ ▀▀▀▀",
    ),
}


class HallPage(MenuPage):
    def __init__(self, shell: Shell, games: Games, doors: Doors | None = None) -> None:
        super().__init__(shell)
        self._doors = doors
        self._games, self._specs = games, [one for one in games.values() if not one.is_retired]

    def title(self) -> str:
        return _("Tiltyard")

    def entries(self) -> Sequence[MenuEntry]:
        shell, specs = self.shell, self._specs
        resuming = _("Go on with the game that you left last. The history has the others.")
        history = _("Every game played, with its accuracy, its review, and a check on the dice.")
        return [
            *(self._entry(one) for one in specs if not one.is_listed_last),
            MenuEntry(
                "resume", _("Continue the last game"), resuming, PICTURES["castle"], shell.resume
            ),
            MenuEntry("history", _("History"), history, PICTURES["scroll"], shell.open_history),
            *(entry for spec in specs for entry in spec.extra_entries(shell)),
            *(self._entry(one) for one in specs if one.is_listed_last),
        ]

    def keyed(self) -> dict[str, MenuEntry]:
        if not self.shell.browser:
            return super().keyed()
        lead = self.lead()
        others = {key: one for key, one in super().keyed().items() if one.id != "resume"}
        doors = self._doors(self.shell) if self._doors else {}
        return {_LEAD_KEYS[lead.id]: lead, **others, **doors}

    def actions(self) -> Sequence[Action]:
        listed = super().actions()
        if not self.shell.browser:
            return listed
        always = {key: one.run for key, one in super().keyed().items() if one.id == "resume"}
        always |= {"C": lambda: None, "F": self._begin_lessons, "S": self.entries()[0].run}
        return [
            *listed,
            *(action(key, "", run) for key, run in always.items() if key != listed[0].choice.key),
        ]

    def draw(self) -> Screen:
        screen, motto = super().draw(), Line(_("Old games, solved to the last move"), "voice")
        if self.shell.browser:
            return screen._replace(layout="hall", notes=[motto])
        banner = (Row((Line(row, "title"),)) for row in _BANNERS[language.current()])
        return screen._replace(notes=[Line(), *banner, motto])

    def common_actions(self) -> Sequence[Action]:
        leaving = [] if self.shell.browser else [action("Q", _("quit"), self.shell.close)]
        return [*super().common_actions()[:2], *leaving]

    def _entry(self, spec: GameSpec) -> MenuEntry:
        opening = partial(spec.open, self.shell)
        return MenuEntry(spec.name, _(spec.title), _(spec.about), spec.picture(""), opening)

    def lead(self) -> MenuEntry:
        """The browser's first entry: the game left last, else the next lesson, else a new game."""
        shell = self.shell
        with suppress(Refusal):  # A store that cannot be read must not bar the hall.
            for game in shell.saves.listed([shell.saves.last_unfinished() or 0]):
                left = game.head and self._games.get(game.head.game)
                about = _(left.title) if left else ""
                return MenuEntry("continue", _("Continue"), about, (), shell.resume)
            for spec in self._specs:
                lessons = spec.lessons(shell.saves)
                for number in (number for number, is_solved in lessons.items() if not is_solved):
                    name = "first lesson" if number == 1 else "continue"
                    label = _("The first lesson") if number == 1 else _("Continue")
                    about = _("Lesson {n} of {count}").format(n=number, count=len(lessons))
                    return MenuEntry(name, label, about, (), partial(self._learn, spec, number))
        first = self._entry(self._specs[0])
        return first._replace(id="set out", label=_("Set out"), about=first.label)

    def _learn(self, spec: GameSpec, number: int) -> None:
        self.shell.play(spec.lesson(number))

    def _begin_lessons(self) -> None:
        self._learn(next(one for one in self._specs if one.lessons(self.shell.saves)), 1)
