"""Boxes and arrows, which boxes.py draws."""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

SPAN = 660  # the width of every diagram
Point = tuple[float, float]
Shape = Literal["process", "outside", "store", "decision", "terminator", "type"]


class Box(NamedTuple):
    x: float  # of the centre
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
    points: Sequence[Point]
    label: str
    style: str  # "dashed", "both" for two heads, or none

    @property
    def label_place(self) -> tuple[float, float, str]:
        """The label's x, y and side: above a horizontal first segment, or right of any other."""
        (x0, y0), (x1, y1) = self.points[:2]
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        if y0 == y1:
            return x, y - 6, "center"
        rises = (x1 - x0) * (y1 - y0) < 0
        return (x + 7, y + 4, "left") if x0 == x1 else (x + 4, y + (12 if rises else -5), "left")


class Diagram(NamedTuple):
    boxes: Sequence[Box]
    arrows: Sequence[Arrow]

    @property
    def height(self) -> float:
        return max(box.y + box.height / 2 for box in self.boxes) + 2


def arrow(
    start: Box, end: Box, label: str = "", style: str = "", via: Sequence[Point] = ()
) -> Arrow:
    path = [(start.x, start.y), *via, (end.x, end.y)]
    return Arrow([start.edge_towards(path[1]), *via, end.edge_towards(path[-2])], label, style)
