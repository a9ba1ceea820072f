"""The stages of the layouts that belong to no game."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.paint import bar, fact, meter
from tiltyard.frontends.tui.review import ReviewStage
from tiltyard.frontends.tui.rows import beside, centred, column, latest, middled, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.frontends.tui.story import StoryStage
from tiltyard.frontends.tui.table import TableView
from tiltyard.i18n.layout import laid_out
from tiltyard.i18n.lines import Line
from tiltyard.session.screen import Screen

_WIDEST_TEXT = 96


class SceneStage(Stage):
    """Up to two figures with their gauges, over the latest lines."""

    DEFAULT_CSS = """
    SceneStage #scene { height: 3fr; min-height: 9; }
    SceneStage #tale { height: 2fr; padding: 0 2; content-align: left middle; }
    """

    def compose(self) -> ComposeResult:
        with Horizontal(id="scene"):
            for at in (0, 1):
                yield Canvas(partial(_figure, at), partial(_figure_name, at), classes="middle")
        yield Canvas(lambda one, *box: stacked(latest(one.lines, *box)), id="tale")

    def show(self, screen: Screen) -> None:
        self.query_one("#scene").display = bool(screen.scene)
        self.query_one("#tale").styles.max_height = 12 if screen.scene else None


class TextStage(Stage):
    has_buttons_below = False
    DEFAULT_CSS = f"""
    TextStage VerticalScroll {{ align: center middle; padding: 0 1; scrollbar-size-vertical: 1; }}
    TextStage Canvas {{ height: auto; max-width: {_WIDEST_TEXT}; margin: 1 0; }}
    """

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Canvas(self._draw)

    def _draw(self, screen: Screen, width: int, _height: int) -> Content:
        return stacked(laid_out(screen.lines, min(width - 3, _WIDEST_TEXT)))

    def on_mount(self) -> None:
        self.screen.set_focus(self.query_one(VerticalScroll))


class WaitingStage(Stage):
    has_buttons_below = False

    def compose(self) -> ComposeResult:
        yield Canvas(self._draw, classes="middle")

    def _draw(self, screen: Screen, width: int, _height: int) -> Content:
        progress = meter(screen, min(width - 8, 60))
        return middled([*progress, Content(), *wrapped(screen.lines, width)], width)


class HistoryStage(Stage):
    """The table of games, over as many tables of statistics as fit."""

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


def _figure_name(at: int, screen: Screen) -> str:
    return "".join(figure.name for figure in screen.scene[at : at + 1])


def _figure(at: int, screen: Screen, width: int, height: int) -> Content:
    """A picture, with its gauges beside it."""
    if at >= len(screen.scene):
        return Content()
    gauges = screen.scene[at].gauges
    room = min(width // 2 - 1, 21) if gauges else 0
    art = fitted(screen.scene[at].sprite, width - room - 1, height)
    each = 2 if 2 * len(gauges) <= height else 1  # Where room is short, the bars are left out.
    facts = [row for one in gauges for row in (fact(*one[:2], room), bar(one, room))[:each]]
    tall, wide = max(len(art), len(facts), 1), art[0].cell_length if art else 0
    rows = beside([column(art, wide, tall), column(facts, room, tall)], "  ")
    return stacked(centred(row, width) for row in rows)


STAGES: dict[str, type[Stage]] = {
    "scene": SceneStage,
    "story": StoryStage,
    "text": TextStage,
    "waiting": WaitingStage,
    "history": HistoryStage,
    "review": ReviewStage,
}
