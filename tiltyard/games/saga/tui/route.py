"""The map, a day to a row. Lanes run straight down, and arrows lead across between them."""

from collections.abc import Sequence

from textual.content import Content

from tiltyard.frontends.tui.paint import COLOURS, FAINT, asking, styled
from tiltyard.frontends.tui.rows import centred, fitted_to, stacked
from tiltyard.session.screen import Choose, Screen, Stop

_WIDEST_LANE = 32
_GONE = "$foreground 30%"


def route_height(screen: Screen) -> int:
    return max(2 * len(screen.route) - 2, 1)


def route(screen: Screen, width: int, height: int) -> Content:
    """Where room is short, the farthest days are left out."""
    *days, (town,) = screen.route
    size = min(width // len(days[0]), _WIDEST_LANE) if days else width
    rows = []
    for stops in days:
        rows += [Content("").join(fitted_to(_stop(one), size - 1) + " " for one in stops)]
        rows += [_roads(stops, size)] * (stops is not days[-1])
    rows = [centred(row, width) for row in (*rows, _stop(town))]
    if len(rows) > height > 0:
        rows = [*rows[: height - 1], centred(styled("…", FAINT), width)]
    return stacked([Content()] * max((height - len(rows)) // 2, 0) + rows)


def _stop(stop: Stop) -> Content:
    if not stop.is_in_reach:
        return styled(f"  {stop.sign} {stop.label}", _GONE)
    sign = styled(f"{stop.sign} ", f"bold {COLOURS[stop.colour]}")
    text = (
        styled(f"{stop.key or ' '} ", "bold $text-primary")
        + sign
        + styled(stop.label, "bold" * bool(stop.key))
    )
    return asking(Choose(stop.key) if stop.key else None, text)


def _roads(stops: Sequence[Stop], size: int) -> Content:
    row = Content("  ")
    for lane, stop in enumerate(stops):
        left, right = lane - 1 in stop.exits, lane + 1 in stop.exits
        row += styled("│┤├┼"[left + 2 * right], FAINT if stop.is_in_reach else _GONE)
        if lane + 1 < len(stops):
            onward, back = stop.is_in_reach and right, stops[lane + 1]
            is_back = lane in back.exits
            road = "─◀"[is_back] + "─" * (size - 3) + "─▶"[right]
            row += styled(road, FAINT if onward or (is_back and back.is_in_reach) else _GONE)
    return fitted_to(row, size * len(stops))
