"""Diagrams of boxes and arrows, and how they are drawn."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import Any, Literal, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Polygon

from tiltyard.frontends.charts import WIDTH

SPAN = 660  # Every diagram is so wide, in the units of its boxes.
Point = tuple[float, float]
Shape = Literal["process", "outside", "store", "decision", "terminator", "type"]
_FILLS = {"outside": "#dedede", "terminator": "#dedede", "store": "#fdf0dc", "decision": "#fdf0dc"}
_INK: dict[str, Any] = {"color": "#222222", "linewidth": 0.7}
_NAME: dict[str, Any] = {"family": "monospace", "weight": "bold"}


class Box(NamedTuple):
    x: float  # The position is that of the centre.
    y: float
    width: float
    height: float
    lines: Sequence[str]
    shape: Shape = "process"
    title: str = ""

    def edge_towards(self, point: Point) -> Point:
        dx, dy = point[0] - self.x, point[1] - self.y
        reach = min(
            self.width / 2 / abs(dx) if dx else inf, self.height / 2 / abs(dy) if dy else inf
        )
        return round(self.x + reach * dx, 1), round(self.y + reach * dy, 1)


class Arrow(NamedTuple):
    start: Box
    end: Box
    label: str = ""
    style: Literal["plain", "dashed", "both"] = "plain"  # "both" has two heads.
    via: Sequence[Point] = ()


def boxes_of(diagram: Sequence[Arrow]) -> list[Box]:
    """A diagram is given by its arrows, since every box has at least one."""
    return list({box[:2]: box for arrow in diagram for box in (arrow.start, arrow.end)}.values())


def drawn(diagram: Sequence[Arrow]) -> Figure:
    height = max(box.y + box.height / 2 for box in boxes_of(diagram)) + 2
    figure = Figure(figsize=(WIDTH, WIDTH * height / SPAN))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, SPAN), ylim=(height, 0))
    axes.set_axis_off()
    for box in boxes_of(diagram):
        _outline(axes, box)
        _words(axes, box)
    for arrow in diagram:
        _arrow(axes, arrow)
    return figure


def _outline(axes: Axes, box: Box) -> None:
    x, y, width, height = box[:4]
    left, top = x - width / 2, y - height / 2
    look: dict[str, Any] = {"fc": _FILLS.get(box.shape, "#eaf2f9"), "ec": _INK["color"], "lw": 0.7}
    if box.shape == "decision":
        axes.add_patch(Polygon([(left, y), (x, top), (left + width, y), (x, top + height)], **look))
        return
    corners = "round,pad=0,rounding_size=14" if box.shape == "terminator" else "square,pad=0"
    axes.add_patch(FancyBboxPatch((left, top), width, height, corners, **look))
    if box.shape == "store":
        axes.plot([left + 7] * 2, [top, top + height], **_INK)
    if box.shape == "type":
        axes.plot([left, left + width], [top + 22] * 2, **_INK)


def _words(axes: Axes, box: Box) -> None:
    if box.shape == "type":
        left, top = box.x - box.width / 2, box.y - box.height / 2
        axes.text(box.x, top + 15, box.title, ha="center", size=8.5, **_NAME)
        for row, line in enumerate(box.lines, 1):
            axes.text(left + 6, top + 22 + 14 * row, line, family="monospace", size=6.9)
        return
    lines = [*filter(None, [box.title]), *box.lines]
    for row, line in enumerate(lines):
        y = box.y + 4 + 15 * (row - (len(lines) - 1) / 2)
        axes.text(box.x, y, line, ha="center", size=8.5, **(_NAME if line == box.title else {}))


def _arrow(axes: Axes, arrow: Arrow) -> None:
    centres = [arrow.start[:2], *arrow.via, arrow.end[:2]]
    path = [arrow.start.edge_towards(centres[1]), *arrow.via, arrow.end.edge_towards(centres[-2])]
    *bends, (start, end) = pairwise(path)
    for bend in bends:
        axes.plot(*zip(*bend, strict=True), **_INK)
    pen = {
        "arrowstyle": "<|-|>" if arrow.style == "both" else "-|>",
        "linestyle": "--" if arrow.style == "dashed" else "-",
        "shrinkA": 0,
        "shrinkB": 0,
    }
    axes.annotate("", end, start, arrowprops=pen | _INK)
    if arrow.label:
        x, y, side = _label_place(*path[:2])
        axes.text(x, y, arrow.label, ha=side, size=7.8, style="italic")


def _label_place(start: Point, end: Point) -> tuple[float, float, str]:
    """A label's x, y and alignment: above a horizontal line, or to the right of any other."""
    (x0, y0), (x1, y1) = start, end
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    if y0 == y1:
        return x, y - 6, "center"
    rises = (x1 - x0) * (y1 - y0) < 0
    return (x + 7, y + 4, "left") if x0 == x1 else (x + 4, y + (12 if rises else -5), "left")
