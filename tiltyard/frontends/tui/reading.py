"""A page of text: help, the scroll, statistics."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.frontends.tui.paint import stacked
from tiltyard.i18n.lines import Lines
from tiltyard.session.pages import text as words

_WIDEST = 96


class ReadingPage(Page):
    AUTO_FOCUS = "VerticalScroll"
    DEFAULT_CSS = f"""
    ReadingPage VerticalScroll {{ align: center middle; padding: 0 1; scrollbar-size-vertical: 1; }}
    ReadingPage #text {{ height: auto; max-width: {_WIDEST}; margin: 1 0; }}
    """

    def __init__(self, heading: Callable[[], str], lines: Callable[[int], Lines]) -> None:
        """`lines` is given the width that there is."""
        super().__init__()
        self._heading = heading
        self._lines = lines

    def heading(self) -> str:
        return self._heading()

    def content(self) -> ComposeResult:
        with VerticalScroll():
            yield Canvas(self._draw, id="text")

    def common_keys(self) -> Sequence[Key]:
        text = self.query_one(VerticalScroll)
        return [
            Key("up", words.scroll_keys()[0], lambda: text.scroll_relative(y=-3, animate=False)),
            Key("down", words.scroll_keys()[1], lambda: text.scroll_relative(y=3, animate=False)),
            Key("escape", words.back_key(), self.leave),
            *(Key(key, "", self.leave) for key in ("enter", "?", "Q")),
        ]

    def _draw(self, _width: int, _height: int) -> Content:
        return stacked(self._lines(min(self.app.size.width - 3, _WIDEST)))
