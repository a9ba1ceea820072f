"""The review: the chart, the decision under the cursor, and skill against luck."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.paint import asking, painted, styled
from tiltyard.frontends.tui.rows import stacked, wrapped
from tiltyard.i18n.layout import chart_rows, columns_of
from tiltyard.i18n.lines import Line
from tiltyard.session.coach.advice_text import advice_lines
from tiltyard.session.screen import Point, Screen


class ReviewStage(Stage):
    has_buttons_below = False
    DEFAULT_CSS = """
    ReviewStage #chart { height: 1fr; min-height: 10; }
    ReviewStage #below { height: 1fr; min-height: 11; max-height: 15; }
    """

    def compose(self) -> ComposeResult:
        yield Canvas(
            pointed_chart, lambda screen: screen.chart.title if screen.chart else "", id="chart"
        )
        with Horizontal(id="below"):
            yield Canvas(_decision, lambda screen: screen.caption)
            yield Canvas(_totals, lambda _screen: "", id="totals")

    def show(self, screen: Screen) -> None:
        """Makes the totals as wide as their table, which would otherwise be laid out as a list."""
        rows = wrapped([screen.table] if screen.table else [], 1000)
        self.query_one("#totals").styles.width = max(row.cell_length for row in rows) + 4


def pointed_chart(screen: Screen, width: int, height: int) -> Content:
    assert screen.chart
    rows, legend = chart_rows(screen.chart, width, max(height - 2, 3)), screen.chart.legend
    margin = len(rows[0].spans[0].text)
    columns = columns_of(len(screen.chart.bars), max(width - margin, 1))
    here = [margin + index for index, points in enumerate(columns) if screen.cursor in points]
    drawn = []
    for row in rows:
        whole = painted(row).stylize("$primary", here[0], here[-1] + 1)
        cells = (asking(Point(points[0]), whole[margin + at]) for at, points in enumerate(columns))
        drawn.append(whole[:margin] + Content("").join(cells))
    pointer = styled(" " * here[0] + "▲", "bold $primary")
    if pointer.cell_length + len(legend) + 2 <= width:
        return stacked([*drawn, pointer + legend.rjust(width - pointer.cell_length)])
    return stacked([*drawn, Content(legend) + pointer[len(legend) :]])


def _decision(screen: Screen, width: int, height: int) -> Content:
    rows = wrapped(screen.lines, width)
    assert screen.advice
    more = wrapped([Line(), *advice_lines(screen.advice)[:-1]], width)
    return stacked(rows + more if len(rows + more) <= height else rows)


def _totals(screen: Screen, width: int, _height: int) -> Content:
    assert screen.table
    return stacked(wrapped([screen.table, Line(), *screen.figures("verdict")[0].lines], width))
