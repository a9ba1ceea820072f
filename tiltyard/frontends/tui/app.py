"""The application: its settings, and the ways from one page to another.

A page's module is imported when the page is first opened, so that the hall appears at once.
"""

from collections.abc import Callable, Collection
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.frontends.tui.page import Page
from tiltyard.i18n import language
from tiltyard.i18n.lines import Lines, printable
from tiltyard.session.pages.hall import HallPage
from tiltyard.store.settings import Settings, remember

if TYPE_CHECKING:
    from tiltyard.session.pages.navigator import Games

T = TypeVar("T")

_PAGES = {
    "options": "session.pages.settings",
    "review": "frontends.tui.review",
    "history": "frontends.tui.history",
    "hero.page": "games.hero.presenter",
    "campaign.page": "games.campaign.presenter",
    "cards.page": "games.cards.tui.page",
    "duel.page": "games.duel.tui.page",
    "duel.builder": "games.duel.tui.builder",
    "lab.page": "games.duel.pages.heat_map",
    "armoury.page": "games.armoury.page",
}
_THEMES = {
    "dark": Theme(
        "dark",
        primary="#d9a441",
        secondary="#6fa8c7",
        accent="#c58fc9",
        warning="#e0913d",
        error="#e06c5f",
        success="#86bb68",
        foreground="#e6e0d2",
        background="#17161c",
        surface="#201f27",
        panel="#2b2933",
    ),
    "light": Theme(
        "light",
        primary="#94630a",
        secondary="#25688f",
        accent="#84458a",
        warning="#b25f0c",
        error="#b93226",
        success="#3c7d22",
        foreground="#26221c",
        background="#faf6ec",
        surface="#f1ebdc",
        panel="#e4dbc5",
        dark=False,
    ),
}


class TiltyardApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(
        self, settings: Settings, first: Callable[["TiltyardApp"], object] | None = None
    ) -> None:
        """`first` opens the page to begin on, above the hall."""
        super().__init__()
        self.settings = settings
        self.trusted: Collection[str] = ()  # the bot files named on the command line
        self._first = first
        for theme in _THEMES.values():
            self.register_theme(theme)
        self.theme = "light" if settings.theme == "light" else "dark"

    @cached_property
    def games(self) -> "Games":
        from tiltyard.session.pages.navigator import Games

        return Games(self)

    def get_default_screen(self) -> Page:
        return HallPage()

    def on_mount(self) -> None:
        if self._first:
            self.call_after_refresh(self._begin, self._first)

    def _begin(self, first: Callable[["TiltyardApp"], object]) -> None:
        try:
            first(self)
        except Refusal as refusal:
            self.warn(refusal)

    def action_interrupt(self) -> None:
        self.exit(return_code=130)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        language.use(changes.get("language", language.current()))
        self.theme = changes.get("theme", self.theme)
        try:
            remember(**changes)
        except Refusal as refusal:
            self.warn(refusal)

    def warn(self, refusal: Refusal) -> None:
        self.notify(
            printable(language.explain(refusal)), severity="warning", timeout=12, markup=False
        )

    def visit(self, module: str, *arguments: Any) -> None:
        """Open the PAGE of a module of this package."""
        self.push_screen(import_module(f"tiltyard.{_PAGES[module]}").PAGE(*arguments))

    def read(self, heading: Callable[[], str], lines: Callable[[int], Lines]) -> None:
        from tiltyard.frontends.tui.reading import ReadingPage

        self.push_screen(ReadingPage(heading, lines))

    def wait(self, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        """Show progress until the work is done. A refusal is shown, and `then` is not called."""
        from tiltyard.frontends.tui.waiting import WaitingPage
        from tiltyard.session.tasks import Job

        self.push_screen(WaitingPage(Job(work), then))

    def to_hall(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
