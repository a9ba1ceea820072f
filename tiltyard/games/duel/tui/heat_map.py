"""Every cell of the table at once, as large as the room allows."""

from textual.app import ComposeResult
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.paint import CURSOR, STYLES, asking, styled
from tiltyard.frontends.tui.rows import centred, stacked
from tiltyard.games.duel.tui.notes import notes
from tiltyard.session.screen import Choose, Grid, Point, Screen

Cell = tuple[int, int]  # row, column
_MARGIN = 6


class HeatMapStage(Stage):
    has_buttons_below = False
    DEFAULT_CSS = """
    HeatMapStage { layout: horizontal; }
    HeatMapStage #map { text-wrap: nowrap; text-overflow: clip; }
    HeatMapStage #notes { width: 19%; min-width: 19; padding: 0 1 0 0; }
    """

    def compose(self) -> ComposeResult:
        yield Canvas(_heat_map, id="map", classes="middle")
        yield Canvas(notes, id="notes", classes="middle")


def _heat_map(screen: Screen, width: int, height: int) -> Content:
    grid = screen.grid
    assert grid
    count = len(grid.labels)
    cursor = divmod(screen.cursor, count)
    wide, tall = max((width - _MARGIN - 1) // count, 3), max((height - 2) // count, 1)
    lines = 1 if wide > _MARGIN else min(height - count * tall, 3)
    rows = _headings(grid, cursor[1], wide, max(lines, 1))
    for row, build in enumerate(grid.labels):
        label = styled(f"{'★' if grid.starred[row] else ' '}{build}")
        for line in range(tall):
            has_figures = line == (tall - 1) // 2
            margin = label.stylize(_label_style(grid, row, cursor[0]))
            cells = _cells(grid, row, cursor, wide, has_figures)
            rows.append((margin if has_figures else Content(" " * _MARGIN)) + cells)
    return stacked(centred(row, width) for row in rows)


def _label_style(grid: Grid, index: int, chosen: int) -> str:
    if index == chosen:
        return CURSOR
    return "bold $text-primary" if grid.starred[index] else "$foreground 70%"


def _headings(grid: Grid, chosen: int, wide: int, lines: int) -> list[Content]:
    """On three lines a build is written downwards; on two, neighbours take turns."""
    rows = [Content()] * lines
    for column, build in enumerate(grid.labels):
        style, end = _label_style(grid, column, chosen), _MARGIN + column * wide
        if lines == 3:
            for line, stat in enumerate(build.split("/")):
                star = "★" if line == 0 and grid.starred[column] else " "
                rows[line] = _ending(rows[line], f"{star}{stat}", style, end + _figures_end(wide))
        else:
            label = "★" * grid.starred[column] + build
            rows[column % lines] = _ending(rows[column % lines], label, style, end + wide)
    return [_ending(row, "", "", _MARGIN + len(grid.labels) * wide + 1) for row in rows]


def _ending(row: Content, label: str, style: str, end: int) -> Content:
    return row.pad_right(end - len(label) - row.cell_length) + styled(label, style)


def _figures_end(wide: int) -> int:
    return min(wide // 2 + 2, wide)


def _cells(grid: Grid, row: int, cursor: Cell, wide: int, has_figures: bool) -> Content:
    """The cursor's closing bracket may take the blank with which the next cell begins."""
    win, end = grid.chances, _figures_end(wide)
    most = 100 if wide > 3 else 99  # A third digit would run into its neighbour.
    figures = [str(min(round(100 * chance), most)) if has_figures else "" for chance in win[row]]
    line = "".join(figure.rjust(end).ljust(wide) for figure in figures) + " "
    start, stop = cursor[1] * wide, (cursor[1] + 1) * wide
    if row == cursor[0] and has_figures:
        marked, after = f"[{figures[cursor[1]]}]", start + end + 1
        line = line[: after - len(marked)] + marked + line[after:]
    cells = []
    for column in range(len(win)):
        style = STYLES[grid.tones[row][column]] or "on $panel"
        cell = styled(line[column * wide : (column + 1) * wide], style)
        request = Choose("enter") if (row, column) == cursor else Point(row * len(win) + column)
        cells.append(asking(request, cell))
    drawn = Content("").join(cells) + line[-1]
    if row == cursor[0]:
        return drawn.stylize("bold $background on $foreground", start, max(stop, start + end + 1))
    return drawn
