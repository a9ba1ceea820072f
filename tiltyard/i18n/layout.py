"""Laying out charts and tables as rows of characters."""

from collections.abc import Iterator

from tiltyard.i18n.lines import Blocks, Chart, Line, Row, Table, table

_HALVES = " ▄█"


def columns_of(count: int, room: int) -> list[range]:
    """Returns the points that each column shows. A point may span columns, or share one."""
    if count <= room:
        return [range(n, n + 1) for n in range(count) for _ in range(min(room // count, 6))]
    return [range(n * count // room, (n + 1) * count // room) for n in range(room)]


def chart_rows(chart: Chart, width: int, height: int = 7) -> list[Row]:
    """Draws the bars over their marks. Where bars share a column, the highest mark wins."""
    labels = dict(zip((0, height // 2, height - 1), chart.scale, strict=True))
    margin = max(map(len, chart.scale))
    columns = columns_of(len(chart.bars), max(width - margin - 2, 1))
    tops = [max(round(2 * height * chart.bars[points[-1]]), 1) for points in columns]
    rows = []
    for level in reversed(range(height)):
        bars = "".join(_HALVES[min(max(top - 2 * level, 0), 2)] for top in tops)
        rows.append(Row((Line(f"{labels.get(level, ''):>{margin}} |"), Line(bars, "note"))))
    under = "".join(
        max(chart.marks[n] for n in points) if not index or columns[index - 1] != points else " "
        for index, points in enumerate(columns)
    )
    return [*rows, Row((Line(" " * (margin + 2)), Line(under, "bad")))]


def laid_out(blocks: Blocks, width: int) -> Iterator[Line | Row]:
    for block in blocks:
        if isinstance(block, Table):
            yield from table(block.rows, width, block.align)
        elif isinstance(block, Chart):
            rows = chart_rows(block, min(width, 100))
            yield Line(block.title, "title")
            yield from rows
            yield Line(block.legend)
        else:
            yield block
