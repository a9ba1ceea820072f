"""A chart made of characters."""

from collections.abc import Callable, Sequence

from tiltyard.i18n.lines import Line, Row

_HALVES = " ▄█"


def columns_of(count: int, room: int) -> list[range]:
    """Which of `count` points each column stands for: several columns a point, or the reverse."""
    if count <= room:
        return [range(n, n + 1) for n in range(count) for _ in range(min(room // count, 6))]
    return [range(n * count // room, (n + 1) * count // room) for n in range(room)]


def chart(
    values: Sequence[float],
    marks: Sequence[str],
    bounds: tuple[float, float],
    label: Callable[[float], str],
    width: int,
    height: int = 7,
) -> list[Row]:
    """Bars from the lower bound up. `marks` has one character for each value, to stand under it;
    where values share a column, the highest character wins."""
    low, high = bounds
    labels = {0: label(low), height // 2: label((low + high) / 2), height - 1: label(high)}
    margin = max(map(len, labels.values()))
    columns = columns_of(len(values), max(width - margin - 2, 1))
    tops = [
        max(round(2 * height * (values[points[-1]] - low) / ((high - low) or 1)), 1)
        for points in columns
    ]
    rows = []
    for level in reversed(range(height)):
        bars = "".join(_HALVES[min(max(top - 2 * level, 0), 2)] for top in tops)
        rows.append(Row((Line(f"{labels.get(level, ''):>{margin}} |"), Line(bars, "note"))))
    under = "".join(
        max(marks[n] for n in points) if not index or columns[index - 1] != points else " "
        for index, points in enumerate(columns)
    )
    return [*rows, Row((Line(" " * (margin + 2)), Line(under, "bad")))]
