"""The saga's menus: what to play, and the ladder of rungs."""

from collections.abc import Sequence
from functools import partial

from tiltyard.games.duel.art import FACE_OFF
from tiltyard.games.saga.files.content_file import built_in, content_in
from tiltyard.games.saga.session import highest_open_rung, new_saga
from tiltyard.games.saga.text import effects
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.session.page import Action, MenuEntry, Page, Shell
from tiltyard.session.pages.menus import MenuPage
from tiltyard.session.screen import Choice, Figure, Frame, Screen
from tiltyard.session.spec import GameSpec, Variant
from tiltyard.session.sprites import PICTURES
from tiltyard.store.saves import Saves


class SagaMenu(MenuPage):
    def __init__(self, shell: Shell, spec: GameSpec) -> None:
        super().__init__(shell)
        self._spec, self._rung = spec, 1

    def frames(self) -> list[Frame]:
        self._rung = highest_open_rung(self._spec, self.shell.saves)
        return []

    def title(self) -> str:
        return _(self._spec.title)

    def entries(self) -> Sequence[MenuEntry]:
        shell, spec, rung = self.shell, self._spec, self._rung
        return [
            MenuEntry(
                "saga",
                _("Set out"),
                _described(rung) + ".",
                PICTURES["knight"],
                lambda: shell.play(new_saga(spec, rung)),
            ),
            MenuEntry(
                "daily",
                _("Today's run"),
                _("The same maps for everyone, and a result to share."),
                PICTURES["scroll"],
                lambda: shell.take_up(new_saga(spec, daily=True)),
            ),
            MenuEntry(
                "ladder",
                _("The ladder"),
                _("Ten rungs, each with one more hardship. A win opens the next."),
                FACE_OFF,
                lambda: shell.open(Ladder(shell, spec, rung)),
            ),
        ]


class Ladder(Page):
    def __init__(self, shell: Shell, spec: GameSpec, highest: int) -> None:
        super().__init__(shell)
        self._spec, self._highest, self.cursor = spec, highest, highest - 1

    def draw(self) -> Screen:
        return Screen(
            "story",
            _("The ladder"),
            scene=[Figure("picture", PICTURES["crown"], lines=self.help(), id="ladder")],
        )

    def actions(self) -> Sequence[Action]:
        found = []
        for rung, (name, hardship) in enumerate(_rungs(), 1):
            shut = _("not open yet; {terms}").format(terms=hardship) * (rung > self._highest)
            choice = Choice(str(rung), name, "list", "", shut or hardship, shut)
            found.append(Action(choice, partial(self._begin, rung)))
        return found

    def help(self) -> list[Line]:
        return [Line(_("A rung has its own hardship, and all those before it."), "voice")]

    def _begin(self, rung: int) -> None:
        self.shell.play(new_saga(self._spec, rung))


def line_variants(spec: GameSpec, saves: Saves) -> list[Variant]:
    ways = {f"--rung {n + 1}": _described(n + 1) for n in range(highest_open_rung(spec, saves))}
    ways["--daily"] = _("Today's run: the same for everyone")
    return [Variant(way, about, about, way) for way, about in ways.items()]


def _described(rung: int) -> str:
    name, hardship = _rungs()[rung - 1]
    return _("Rung {n}, {name}").format(n=rung, name=name) + f": {hardship}"


def _rungs() -> list[tuple[str, str]]:
    """Each rung's name, and its hardship in figures."""
    names, rungs = Names(built_in().words), content_in(built_in().as_setup()).rungs
    return [(names.of("rungs", key), effects.hardship(one)) for key, one in rungs.items()]
