"""The one Textual screen. It draws whichever `Screen` it is given, with that layout's stage."""

from collections.abc import Awaitable, Callable

import textual.screen
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from tiltyard.frontends.tui import chrome
from tiltyard.frontends.tui.canvas import Asked, Canvas, ScreenViewer, Stage
from tiltyard.frontends.tui.rows import stacked
from tiltyard.session.messages import too_small
from tiltyard.session.screen import Screen

_ROOMY = 30  # A window with so many rows has room for margins.


class Window(textual.screen.Screen[None]):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    Window #heading { dock: top; height: 1; background: $panel; padding: 0 1; }
    Window #footer { dock: bottom; height: auto; background: $panel; padding: 0 1; }
    Window #standing { height: auto; padding: 0 1; }
    Window.roomy #standing { margin: 1 0; }
    Window #advice { height: auto; min-height: 5; }
    Window #cramped { display: none; content-align: center middle; text-align: center; }
    Window.cramped #cramped { display: block; }
    Window.cramped #body, Window.cramped #footer { display: none; }
    Window ToastRack { dock: top; align: right top; margin: 0; }  /* clear of the buttons */
    Window ToastRack Toast { width: 76; max-width: 100%; padding: 0 1; }
    """
    VERTICAL_BREAKPOINTS = [(0, "low"), (_ROOMY, "roomy")]  # noqa: RUF012

    def __init__(self, opened: Callable[[], Awaitable[None]]) -> None:
        """`opened` shows the first screen. It is awaited before anything is painted."""
        super().__init__()
        self._opened = opened
        self.stage: Stage | None = None
        self._shown: Screen | None = None
        self._standing = Canvas(self._draw_standing, id="standing")
        self._advice = Canvas(
            chrome.advice, lambda one: one.advice.title if one.advice else "", id="advice"
        )
        self._buttons = chrome.Buttons()
        self._advice.display = False

    @property
    def is_cramped(self) -> bool:
        return self.app.size.width < chrome.MIN_WIDTH or self.app.size.height < chrome.MIN_HEIGHT

    def compose(self) -> ComposeResult:
        yield Canvas(chrome.heading, id="heading")
        yield Vertical(self._standing, self._advice, self._buttons, id="body")
        yield Canvas(self._draw_cramped, id="cramped")
        yield Canvas(chrome.footer, id="footer")

    async def on_mount(self) -> None:
        await self._opened()

    async def show(self, screen: Screen, new_stage: Stage | None) -> None:
        with self.app.batch_update():
            if new_stage:
                self._shown = None  # The old screen would not suit the new stage.
                if self.stage:
                    self.set_focus(None)
                    await self.stage.remove()
                self.stage = new_stage
                await self.query_one("#body").mount(new_stage, after=self._standing)
            self._standing.display = bool(screen.gauges or screen.notes)
            # The review, which is the screen with a chart, draws the advice in its own stage.
            self._advice.display = bool(screen.advice) and not screen.chart
            self.set_class(self._advice.display, "coached")
            places = {choice.place for choice in screen.choices}
            has_room = bool(self.stage and self.stage.has_buttons_below)
            self._buttons.display = has_room and ("button" in places or "list" not in places)
            self._shown = screen
            self.on_resized()

    def on_resized(self) -> None:
        for node in self.walk_children(Widget):
            if self._shown and isinstance(node, ScreenViewer):
                node.show(self._shown)

    def on_click(self, event: events.Click) -> None:
        clicked, _region = self.get_widget_at(*event.screen_offset)
        whole = clicked.request if isinstance(clicked, Canvas) else None
        self.post_message(Asked(event.style.meta.get("request", whole), event))

    def on_resize(self) -> None:
        self.set_class(self.is_cramped, "cramped")
        self.call_after_refresh(self.on_resized)

    def _draw_standing(self, screen: Screen, width: int, _height: int) -> Content:
        return chrome.standing(screen, width, not screen.advice or self.app.size.height >= _ROOMY)

    def _draw_cramped(self, _screen: Screen, _width: int, _height: int) -> Content:
        return stacked(too_small(self.app.size, (chrome.MIN_WIDTH, chrome.MIN_HEIGHT)))
