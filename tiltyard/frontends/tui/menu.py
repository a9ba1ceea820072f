"""A list to choose from, beside a picture and a few words on the entry under the cursor."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.frontends.tui.paint import CURSOR, centred, pressing, stacked, styled, wrapped
from tiltyard.frontends.tui.sprites import Sprite, fitted
from tiltyard.i18n.lines import Line
from tiltyard.session.pages import text as words


class Entry(NamedTuple):
    label: str
    about: str
    picture: Sprite
    act: Callable[[], object]


class MenuPage(Page):
    DEFAULT_CSS = """
    MenuPage #entries { width: 2fr; min-width: 36; content-align: left middle; }
    MenuPage #about { width: 3fr; content-align: left middle; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        with Horizontal():
            yield Canvas(self._draw_entries, str, id="entries")
            yield Canvas(self._draw_about, str, id="about")

    def keys(self) -> Sequence[Key]:
        return [
            *(Key(str(n + 1), "", partial(self._choose, n)) for n in range(len(self.entries()))),
            Key("up", words.scroll_keys()[0], partial(self._move, -1)),
            Key("down", words.scroll_keys()[1], partial(self._move, 1)),
            Key("enter", words.choose_key(), lambda: self._choose(self.cursor)),
        ]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        key = event.style.meta.get("key", "")
        if key.isdigit() and int(key) - 1 != self.cursor:
            self.cursor = int(key) - 1
            self.redraw()

    def _move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.entries())

    def _choose(self, index: int) -> None:
        self.cursor = index
        self.entries()[index].act()

    def _draw_entries(self, width: int, height: int) -> Content:
        entries, rows = self.entries(), []
        for index, entry in enumerate(entries):
            number = f" {index + 1}  "
            if index == self.cursor:
                row = styled(f"▶{number}{entry.label}".ljust(width), CURSOR)
            else:
                row = styled(f" {number}", "bold $text-primary") + entry.label.ljust(width - 5)
            rows.append(pressing(str(index + 1), row))
        return Content("\n\n" if 2 * len(entries) - 1 <= height else "\n").join(rows)

    def _draw_about(self, width: int, height: int) -> Content:
        entry = self.entries()[self.cursor]
        text = wrapped([Line(entry.about)], min(width, 60))
        picture = fitted(entry.picture, width, height - max(len(text), 4) - 1)
        rows = [*picture, Content(), *text, *[Content()] * (4 - len(text))]
        return stacked(centred(row, width) for row in rows)
