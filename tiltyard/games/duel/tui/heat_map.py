"""The heat map, as large as the room allows, with notes on the chosen pair beside it."""

from textual.app import ComposeResult
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.paint import CURSOR, STYLES, asking, bar, fact, styled
from tiltyard.frontends.tui.rows import centred, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.i18n.lines import Line
from tiltyard.session.screen import Choose, Grid, Point, Screen

_MARGIN = 6
_ROOMY = 32  # With so many rows, the notes have room for a picture and the stats.


class HeatMapStage(Stage):
    has_buttons_below = False
    DEFAULT_CSS = """
    HeatMapStage { layout: horizontal; }
    HeatMapStage #map { text-wrap: nowrap; text-overflow: clip; }
    HeatMapStage #notes { width: 19%; min-width: 19; padding: 0 1 0 0; }
    """

    def compose(self) -> ComposeResult:
        yield Canvas(_heat_map, id="map", classes="middle")
        yield Canvas(_notes, id="notes", classes="middle")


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


def _cells(grid: Grid, row: int, cursor: tuple[int, int], wide: int, has_figures: bool) -> Content:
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


def _notes(screen: Screen, width: int, height: int) -> Content:
    *pair, result, mix, scale = screen.scene
    is_roomy = height >= _ROOMY
    rows = [centred(line, width) for line in fitted(pair[0].sprite, width, height - _ROOMY + 2)]
    rows += [Content()] * bool(rows)
    for build in pair:
        rows += [
            fact(build.name, build.about, width),
            *wrapped(build.lines if is_roomy else (), width),
        ]
    rows += [*[Content()] * is_roomy, bar(result.gauges[0], width)]
    rows += [fact(*one[:2], width) for one in result.gauges]
    rows += [
        Content(),
        styled(mix.name, STYLES["title"]),
        *(fact(*one[:2], width) for one in mix.gauges),
    ]
    steps = (
        styled(one.text.center((width + at) // 5), STYLES[one.tone] or "on $panel")
        for at, one in enumerate(scale.lines)
        if isinstance(one, Line)
    )
    legend = [Content(), Content("").join(steps), *wrapped(screen.lines, width)]
    return stacked([*rows, *legend] if len(rows) + len(legend) <= height else rows)
