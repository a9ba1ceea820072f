"""Language, theme and animation. Each takes effect at once, and is remembered."""

from collections.abc import Sequence
from functools import partial

from tiltyard.frontends.tui.menu import Entry, MenuPage
from tiltyard.frontends.tui.page import Key
from tiltyard.i18n import language
from tiltyard.session import pictures
from tiltyard.session.pages import hall_text as hall
from tiltyard.session.pages import text as frame


class OptionsPage(MenuPage):
    def heading(self) -> str:
        return hall.options_title()

    def entries(self) -> Sequence[Entry]:
        settings, change = self.yard.settings, self.yard.change_settings
        other_language = "en" if language.current() == "ru" else "ru"
        other_theme = "dark" if settings.theme == "light" else "light"
        tongue, theme, animation = hall.options(settings.theme == "light", settings.animation)
        return [
            Entry(*tongue, pictures.SCROLL, partial(change, language=other_language)),
            Entry(*theme, pictures.CASTLE, partial(change, theme=other_theme)),
            Entry(*animation, pictures.KNIGHT, partial(change, animation=not settings.animation)),
        ]

    def common_keys(self) -> Sequence[Key]:
        return [Key("escape", frame.back_key(), self.leave), Key("O", "", self.leave)]


PAGE = OptionsPage
