"""The menus of the ways to play a game and of the settings, and what every menu shares."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from tiltyard.i18n import language
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, capital
from tiltyard.session.page import Action, MenuEntry, Page, Shell, action
from tiltyard.session.screen import Figure, Screen
from tiltyard.session.spec import GameSpec
from tiltyard.session.sprites import PICTURES
from tiltyard.store.settings import remember


class MenuPage(Page):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def entries(self) -> Sequence[MenuEntry]: ...

    def draw(self) -> Screen:
        scene = [
            Figure("entry", one.sprite, one.label, [Line(one.about)], key=key, id=one.id)
            for key, one in self.keyed().items()
        ]
        return Screen("menu", self.title(), scene=scene)

    def actions(self) -> Sequence[Action]:
        return [action(key, one.label, one.run, "list") for key, one in self.keyed().items()]

    def keyed(self) -> dict[str, MenuEntry]:
        return {str(number % 10): one for number, one in enumerate(self.entries(), 1)}

    def help(self) -> Blocks:
        footer = _("The footer lists the keys that work; each can be clicked, in either layout.")
        plain = _("For a screen reader, start the line menu: tiltyard --plain")
        return [
            Line(self.title(), "title"),
            Line(_("Choose by number, with the arrows and Enter, or with the mouse."), "keys"),
            Line(),
            *(Line(f"{one.label}. {one.about.rstrip('.')}.") for one in self.entries()),
            *[Line(), Line(footer), Line(plain, "note")] * (not self.shell.browser),
        ]


class VariantPage(MenuPage):
    def __init__(self, shell: Shell, spec: GameSpec) -> None:
        super().__init__(shell)
        self._spec = spec

    def title(self) -> str:
        return _(self._spec.title)

    def entries(self) -> Sequence[MenuEntry]:
        picture = self._spec.picture
        return [
            MenuEntry(name, capital(_(label)), _(about), picture(name), partial(self._begin, name))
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
            MenuEntry(
                "language",
                _("Language: {name}").format(name=language.LANGUAGES[current]),
                _("По-русски"),
                PICTURES["scroll"],
                partial(self._change, language="en" if current == "ru" else "ru"),
            ),
            MenuEntry(
                "light" if is_light else "dark",
                _("Theme: light") if is_light else _("Theme: dark"),
                _("Parchment by day, or stone by night."),
                PICTURES["castle"],
                partial(self._change, theme="dark" if is_light else "light"),
            ),
            MenuEntry(
                "animation",
                _("Animation: on") if is_animated else _("Animation: off"),
                _("With it off, every move shows its result at once."),
                PICTURES["knight"],
                partial(self._change, animation=not is_animated),
            ),
            MenuEntry(
                "turns",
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
