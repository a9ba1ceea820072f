"""The one Textual screen, and what it puts around each stage: heading, gauges, coach and keys."""

from collections.abc import Awaitable, Callable

import textual.screen
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from tiltyard.frontends.tui.canvas import Asked, Canvas, ScreenViewer, Stage
from tiltyard.frontends.tui.paint import asking, bar, fact, key_label, meter, painted, styled
from tiltyard.frontends.tui.rows import beside, centred, packed, stacked, wrapped
from tiltyard.i18n.lines import Line, printable
from tiltyard.session.messages import too_small
from tiltyard.session.screen import Choose, Screen

MIN_WIDTH, MIN_HEIGHT = 80, 24
_ROOMY = 30  # rows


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
            advice, lambda one: one.advice.title if one.advice else "", id="advice"
        )
        self._buttons = Buttons()
        self._advice.display = False

    @property
    def is_cramped(self) -> bool:
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    def compose(self) -> ComposeResult:
        yield Canvas(heading, id="heading")
        yield Vertical(self._standing, self._advice, self._buttons, id="body")
        yield Canvas(self._draw_cramped, id="cramped")
        yield Canvas(footer, id="footer")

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
        """The gauges in a row, and the notes under them."""
        least = [len(one.label) + 1 + _figure_width(one.figure) for one in screen.gauges]
        slack = (width + 2 - sum(least)) // max(len(least), 1) - 2
        cells = [
            [fact(*one[:2], size + slack), bar(one, size + slack)]
            for one, size in zip(screen.gauges, least, strict=True)
        ]
        has_bars = not screen.advice or self.app.size.height >= _ROOMY
        rows = [*beside(cells, "  ")[: 2 if has_bars else 1], *wrapped(screen.notes, width)]
        return stacked(centred(row, width) for row in rows)

    def _draw_cramped(self, _screen: Screen, _width: int, _height: int) -> Content:
        return stacked(too_small(self.app.size, (MIN_WIDTH, MIN_HEIGHT)))


def heading(screen: Screen, width: int, _height: int) -> Content:
    left, right = printable(screen.title), printable(screen.subtitle)
    return styled(left, "bold $text-primary") + right.rjust(width - len(left))


def _figure_width(figure: str) -> int:
    """Returns the room that a figure needs at its longest, so that the gauges seldom shift."""
    if figure == "?" or "%" in figure:
        return max(len(figure), 5)
    return max(2 * len(figure.partition("/")[2]) + 1, len(figure), 3)


def advice(screen: Screen, width: int, _height: int) -> Content:
    if screen.progress or not screen.advice:
        return stacked(meter(screen, width))
    options = []
    for one in screen.advice.options:
        text = f"{one.label} {one.figure} {one.remark}".strip()
        options.append(painted(Line(text, "good" if one.remark else "plain")))
    reason = wrapped([Line(screen.advice.reason, "note")], width)
    return stacked([*packed(options, " │ ", width), *reason])


def footer(screen: Screen, width: int, _height: int) -> Content:
    listed = (one for one in screen.choices if one.place == "footer")
    keys = (asking(Choose(one.key), key_label(one.key, one.label)) for one in listed)
    return stacked(packed(keys, "  ", width))


class Button(Canvas):
    DEFAULT_CSS = """
    Button { width: auto; height: 3; padding: 0 1; border: round $primary; }
    Button:hover { border: heavy $primary; }
    Button.secret:hover { border: round $primary; }
    """

    def __init__(self, index: int) -> None:
        super().__init__(lambda *_: self._label)
        self._index, self._label = index, Content()

    def show(self, screen: Screen) -> None:
        mine = [one for one in screen.choices if one.place == "button"][self._index :]
        self.display = bool(mine)
        self.set_class(screen.is_secret, "secret")
        if mine:
            self.request, self._label = Choose(mine[0].key), key_label(*mine[0][:2])
            super().show(screen)


class Buttons(ScreenViewer, Horizontal):
    DEFAULT_CSS = "Buttons { height: 3; align-horizontal: center; }"

    def show(self, screen: Screen) -> None:
        needed = sum(one.place == "button" for one in screen.choices)
        for button in map(Button, range(len(self.children), needed)):
            self.mount(button)
            button.show(screen)
