"""A fight: the gauges, the fighters face to face, and the tale of the latest rounds."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.paint import FAINT, bar, painted, styled
from tiltyard.frontends.tui.rows import centred, fitted_to, latest, middled, stacked
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.session.screen import Screen
from tiltyard.session.sprites import PALETTE, side_by_side

SEAT_STYLES = ("$secondary", "$error")  # They match the surcoats.
_FIGURES_WIDTH = len(" 49.5/50")  # With it the bars end together, and keep their length.


class FieldStage(Stage):
    DEFAULT_CSS = """
    FieldStage #gauges { height: 3; }
    FieldStage #gauges Canvas { padding: 0 2; }
    FieldStage #tale { height: 16h; min-height: 3; max-height: 10; padding: 0 1; }
    Window.coached FieldStage #tale { height: 10h; min-height: 2; }
    """

    def compose(self) -> ComposeResult:
        yield Horizontal(*(Canvas(partial(gauges, seat)) for seat in (0, 1)), id="gauges")
        yield Canvas(field)
        yield Canvas(
            lambda one, width, height: middled(latest(one.lines, width, height), width), id="tale"
        )


def gauges(seat: int, screen: Screen, width: int, _height: int) -> Content:
    fighter = screen.scene[seat]
    name = fitted_to(
        styled(fighter.name, f"bold {SEAT_STYLES[seat]}"), width - len(fighter.about) - 1
    )
    rows, size = (
        [name + styled(f" {fighter.about}", FAINT)],
        max(len(one.label) for one in fighter.gauges) + 1,
    )
    for gauge in fighter.gauges:
        count = f" {gauge.figure}".rjust(_FIGURES_WIDTH)
        cells = bar(gauge, max(width - size - len(count), 1))
        rows.append(styled(gauge.label.ljust(size)) + cells + styled(count, "bold"))
    return stacked(rows)


def field(screen: Screen, width: int, height: int) -> Content:
    picture = side_by_side([fighter.sprite for fighter in screen.scene], "")
    # Where there is too little room, the fighters lose their legs instead of vanishing.
    art = fitted(picture, width, max(height - 1, len(picture) // 2))[: max(height - 1, 0)]
    sky = [Content()] * (height - 1 - len(art))
    if len(sky) > 1:
        flags = (styled("▀█▀", PALETTE["uyr"[n % 3]]) for n in range((width + 1) // 4))
        sky[1 if len(sky) > 2 else 0] = Content(" ").join(flags)
    # A fighter's feet are a little behind the middle of his half of the picture.
    reach = max(art[0].cell_length * 3 // 10 if art else 0, 13)
    ground = styled("▀" * width, PALETTE["e"])
    for fighter, middle in zip(screen.scene, (width // 2 - reach, width // 2 + reach), strict=True):
        if fighter.lines:
            caption = Content(" ").join(map(painted, fighter.lines)).pad(1, 1).stylize("bold")
            start = max(middle - caption.cell_length // 2, 0)
            ground = ground[:start] + caption + ground[start + caption.cell_length :]
    return stacked([*(centred(row, width) for row in (*sky, *art)), ground])
