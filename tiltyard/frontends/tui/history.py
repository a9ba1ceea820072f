"""The history: the table of games, and as many tables of statistics as fit."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.rows import stacked, wrapped
from tiltyard.frontends.tui.table import TableView
from tiltyard.i18n.lines import Line
from tiltyard.session.screen import Screen


class HistoryStage(Stage):
    has_buttons_below = False
    DEFAULT_CSS = """
    HistoryStage #games { height: auto; max-height: 60%; align-horizontal: center; margin-top: 1; }
    HistoryStage TableView { width: auto; max-width: 100%; height: auto; max-height: 55vh; }
    """

    def compose(self) -> ComposeResult:
        yield Horizontal(TableView("▶", has_cursor=True), id="games")
        yield Canvas(_statistics)


def _statistics(screen: Screen, width: int, height: int) -> Content:
    rows = wrapped([*screen.lines, Line()], width - 2)
    rows = rows[: max((at for at, row in enumerate(rows[: height + 1]) if not row), default=0)]
    wide = max((row.cell_length for row in rows), default=0)
    return stacked(row.pad_left((width - wide) // 2) for row in rows)
