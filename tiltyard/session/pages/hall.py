"""The menus: the hall, the ways to play a game, and the settings."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from tiltyard.i18n import language
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, Row, capital
from tiltyard.session.page import Action, MenuEntry, Page, Shell, action
from tiltyard.session.screen import Figure, Screen
from tiltyard.session.spec import Games, GameSpec
from tiltyard.session.sprites import PICTURES, from_half_blocks
from tiltyard.store.settings import remember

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


class MenuPage(Page):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def entries(self) -> Sequence[MenuEntry]: ...

    def draw(self) -> Screen:
        scene = [
            Figure("entry", art, label, [Line(about)]) for label, about, art, _run in self.entries()
        ]
        return Screen("menu", self.title(), scene=scene)

    def actions(self) -> Sequence[Action]:
        numbered = enumerate(self.entries(), 1)
        return [
            action(str(number % 10), label, run, "list")
            for number, (label, _about, _art, run) in numbered
        ]

    def help(self) -> Blocks:
        plain = _("For a screen reader, start the line menu: tiltyard --plain")
        return [
            Line(self.title(), "title"),
            Line(_("Choose by number, with the arrows and Enter, or with the mouse.")),
            Line(),
            *(Line(f"{label}. {about.rstrip('.')}.") for label, about, *_rest in self.entries()),
            Line(),
            Line(_("The footer lists the keys that work; each can be clicked, in either layout.")),
            *[Line(plain, "note")] * (not self.shell.browser),
        ]


class HallPage(MenuPage):
    def __init__(self, shell: Shell, games: Games) -> None:
        super().__init__(shell)
        self._specs = [spec for spec in games.values() if not spec.is_retired]

    def title(self) -> str:
        return _("Tiltyard")

    def entries(self) -> Sequence[MenuEntry]:
        shell, specs = self.shell, self._specs
        resuming = _("Go on with the game that you left last. The history has the others.")
        history = _("Every game played, with its accuracy, its review, and a check on the dice.")

        def games(is_listed_last: bool) -> list[MenuEntry]:
            return [
                (_(one.title), _(one.about), one.picture(""), partial(one.open, shell))
                for one in specs
                if one.is_listed_last == is_listed_last
            ]

        return [
            *games(False),
            (_("Continue the last game"), resuming, PICTURES["castle"], shell.resume),
            (_("History"), history, PICTURES["scroll"], shell.open_history),
            *(entry for spec in specs for entry in spec.extra_entries(shell)),
            *games(True),
        ]

    def draw(self) -> Screen:
        screen, banner = super().draw(), _BANNERS[language.current()]
        motto = Line(_("Old games, solved to the last move"), "voice")
        if self.shell.browser:
            letters = Figure("banner", from_half_blocks(banner, "y"))
            return screen._replace(notes=[motto], scene=[*screen.scene, letters])
        return screen._replace(notes=[Line(), *(Row((Line(r, "title"),)) for r in banner), motto])

    def common_actions(self) -> Sequence[Action]:
        leaving = [] if self.shell.browser else [action("Q", _("quit"), self.shell.close)]
        return [*super().common_actions()[:2], *leaving]


class VariantPage(MenuPage):
    def __init__(self, shell: Shell, spec: GameSpec) -> None:
        super().__init__(shell)
        self._spec = spec

    def title(self) -> str:
        return _(self._spec.title)

    def entries(self) -> Sequence[MenuEntry]:
        return [
            (capital(_(label)), _(about), self._spec.picture(name), partial(self._begin, name))
            for name, label, about, _options in self._spec.variants
        ]

    def _begin(self, variant: str) -> None:
        self.shell.play(self._spec.begin(variant))


class SettingsPage(MenuPage):
    """Each setting takes effect at once, and is remembered."""

    def title(self) -> str:
        return _("Settings")

    def entries(self) -> Sequence[MenuEntry]:
        current, settings = language.current(), self.shell.settings
        is_light, is_animated = settings.theme == "light", settings.animation
        turns_label, turns_about, next_turns = _obvious_turns(settings.obvious_turns)
        return [
            (
                _("Language: {name}").format(name=language.LANGUAGES[current]),
                _("По-русски"),
                PICTURES["scroll"],
                partial(self._change, language="en" if current == "ru" else "ru"),
            ),
            (
                _("Theme: light") if is_light else _("Theme: dark"),
                _("Parchment by day, or stone by night."),
                PICTURES["castle"],
                partial(self._change, theme="dark" if is_light else "light"),
            ),
            (
                _("Animation: on") if is_animated else _("Animation: off"),
                _("With it off, every move shows its result at once."),
                PICTURES["knight"],
                partial(self._change, animation=not is_animated),
            ),
            (
                turns_label,
                turns_about,
                PICTURES["sword"],
                partial(self._change, obvious_turns=next_turns),
            ),
        ]

    def common_actions(self) -> Sequence[Action]:
        return [action("escape", _("back"), self.shell.close), action("O", "", self.shell.close)]

    def _change(self, **changes: Any) -> None:
        self.shell.settings = self.shell.settings._replace(**changes)
        language.use(changes.get("language", language.current()))
        remember(**changes)


def _obvious_turns(value: str) -> tuple[str, str, str]:
    """Returns the label and the explanation of this value of the setting, and the next value."""
    if value == "play":
        about = _("A turn with only one sensible move is played for you, in every game.")
        return _("Obvious turns: skip"), about, "ask"
    if value == "ask":
        return _("Obvious turns: ask"), _("The game waits for you on every turn."), "usual"
    about = _("A turn with only one sensible move is played for you, except in classic Hero.")
    return _("Obvious turns: auto"), about, "play"
