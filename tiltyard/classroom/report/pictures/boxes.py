"""Draws a diagram's boxes and arrows."""

from itertools import pairwise
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Polygon

from tiltyard.classroom.report.pictures.shapes import SPAN, Arrow, Box, Diagram
from tiltyard.games.duel.charts.style import WIDTH

_FILLS = {"outside": "#dedede", "terminator": "#dedede", "store": "#fdf0dc", "decision": "#fdf0dc"}
_INK: dict[str, Any] = {"color": "#222222", "linewidth": 0.7}
_NAME: dict[str, Any] = {"family": "monospace", "weight": "bold"}


def drawn(diagram: Diagram) -> Figure:
    figure = Figure(figsize=(WIDTH, WIDTH * diagram.height / SPAN))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, SPAN), ylim=(diagram.height, 0))
    axes.set_axis_off()
    for box in diagram.boxes:
        _outline(axes, box)
        _words(axes, box)
    for arrow in diagram.arrows:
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
    *bends, (start, end) = pairwise(arrow.points)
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
        x, y, side = arrow.label_place
        axes.text(x, y, arrow.label, ha=side, size=7.8, style="italic")
