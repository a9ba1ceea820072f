"""Every cell of the table at once, as large as the room allows."""

from textual.content import Content

from tiltyard.frontends.tui.paint import CURSOR, STYLES, centred, pressing, stacked, styled
from tiltyard.games.duel.pages.survey import Survey
from tiltyard.games.duel.text.match_ups import heat

Cell = tuple[int, int]  # row, column
STAR = "★"
_MARGIN = 6


def cell_key(cell: Cell) -> str:
    return f"cell {cell[0]} {cell[1]}"


def heat_map(survey: Survey, cursor: Cell, width: int, height: int) -> Content:
    count = len(survey.builds)
    wide, tall = max((width - _MARGIN - 1) // count, 3), max((height - 2) // count, 1)
    lines = 1 if wide > _MARGIN else min(height - count * tall, 3)
    rows = _headings(survey, cursor[1], wide, max(lines, 1))
    for row, build in enumerate(survey.builds):
        label = styled(f"{STAR if build in survey.equilibrium else ' '}{build}")
        for line in range(tall):
            has_figures = line == (tall - 1) // 2
            margin = label.stylize(_label_style(survey, row, cursor[0]))
            cells = _cells(survey, row, cursor, wide, has_figures)
            rows.append((margin if has_figures else Content(" " * _MARGIN)) + cells)
    return stacked(centred(row, width) for row in rows)


def _label_style(survey: Survey, index: int, chosen: int) -> str:
    if index == chosen:
        return CURSOR
    return "bold $text-primary" if survey.builds[index] in survey.equilibrium else "$foreground 70%"


def _headings(survey: Survey, chosen: int, wide: int, lines: int) -> list[Content]:
    """On three lines a build is written downwards; on two, neighbours take turns."""
    rows = [Content()] * lines
    for column, build in enumerate(survey.builds):
        style, end = _label_style(survey, column, chosen), _MARGIN + column * wide
        if lines == 3:
            for line, stat in enumerate(build):
                star = STAR if line == 0 and build in survey.equilibrium else " "
                rows[line] = _ending(rows[line], f"{star}{stat}", style, end + _figures_end(wide))
        else:
            label = STAR * (build in survey.equilibrium) + str(build)
            rows[column % lines] = _ending(rows[column % lines], label, style, end + wide)
    return [_ending(row, "", "", _MARGIN + len(survey.builds) * wide + 1) for row in rows]


def _ending(row: Content, label: str, style: str, end: int) -> Content:
    return row.pad_right(end - len(label) - row.cell_length) + styled(label, style)


def _figures_end(wide: int) -> int:
    return min(wide // 2 + 2, wide)


def _cells(survey: Survey, row: int, cursor: Cell, wide: int, has_figures: bool) -> Content:
    """The cursor's closing bracket may take the blank with which the next cell begins."""
    win, end = survey.win, _figures_end(wide)
    most = 100 if wide > 3 else 99  # A third digit would run into its neighbour.
    figures = [str(min(round(100 * chance), most)) if has_figures else "" for chance in win[row]]
    line = "".join(figure.rjust(end).ljust(wide) for figure in figures) + " "
    start, stop = cursor[1] * wide, (cursor[1] + 1) * wide
    if row == cursor[0] and has_figures:
        marked, after = f"[{figures[cursor[1]]}]", start + end + 1
        line = line[: after - len(marked)] + marked + line[after:]
    cells = []
    for column in range(len(win)):
        style = STYLES[heat(win[row][column], win[column][row])] or "on $panel"
        cell = styled(line[column * wide : (column + 1) * wide], style)
        cells.append(pressing(cell_key((row, column)), cell))
    drawn = Content("").join(cells) + line[-1]
    if row == cursor[0]:
        return drawn.stylize("bold $background on $foreground", start, max(stop, start + end + 1))
    return drawn
