"""The builder: each fighter over his fields, and the chances of the pair."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.fields import FieldRow
from tiltyard.frontends.tui.paint import FAINT, bar, meter, styled
from tiltyard.frontends.tui.rows import Rows, beside, column, middled, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.games.duel.tui.field import SEAT_STYLES
from tiltyard.session.screen import Figure, Screen

_KINDS = ("option",) * 4 + ("text",)


class BuilderStage(Stage):
    DEFAULT_CSS = """
    BuilderStage #fighters { height: 2fr; min-height: 13; }
    BuilderStage .fighter { border: round $primary 50%; border-title-color: $text-primary; }
    BuilderStage .fields { height: 5; align-horizontal: center; }
    BuilderStage #chances { min-height: 6; max-height: 13; }
    """

    def compose(self) -> ComposeResult:
        with Horizontal(id="fighters"):
            for seat, style in enumerate(SEAT_STYLES):
                rows = (
                    FieldRow(seat * len(_KINDS) + at, kind, 15, style)
                    for at, kind in enumerate(_KINDS)
                )
                portrait = Canvas(partial(_portrait, seat))
                yield Vertical(portrait, Vertical(*rows, classes="fields"), classes="fighter")
        yield Canvas(_chances, lambda screen: screen.caption, id="chances")

    def show(self, screen: Screen) -> None:
        for panel, fighter in zip(self.query(".fighter"), screen.figures("fighter"), strict=True):
            panel.border_title = fighter.name


def _portrait(seat: int, screen: Screen, width: int, height: int) -> Content:
    fighter = screen.figures("fighter")[seat]
    if height >= 14:
        rows = [*fitted(fighter.sprite, width, height - 2), *wrapped(fighter.lines, width)]
        return middled(rows, width)
    art = fitted(fighter.sprite, width // 2, height)
    wide = art[0].cell_length if art else 0
    hint = column(wrapped(fighter.lines, width - wide - 1), width - wide - 1, height)
    return stacked(beside([column(art, wide, height), hint], " "))


def _chances(screen: Screen, width: int, height: int) -> Content:
    if not (pair := screen.figures("chance")):
        return stacked([*meter(screen, width), *wrapped(screen.lines, width)])
    first, second = (figure.gauges[0] for figure in pair)
    # Each fighter's share grows from his own side, and what neither wins is left between them.
    room = max(width - 17, 0)
    left = round(first.share * room)
    right = min(round(second.share * room), room - left)
    tug = styled(first.figure.rjust(7) + " ", "bold") + styled("█" * left, SEAT_STYLES[0])
    tug += styled("░" * (room - left - right) + "│", FAINT) + styled("█" * right, SEAT_STYLES[1])
    gap, size = [Content()] * (height > 6), (width - 10) // 4
    columns = [_foes(one, size, max(height - 2 - len(gap), 1)) for one in screen.figures("foes")]
    sides = [beside(columns[:2], "  "), beside(columns[2:], "  ")]
    return stacked(
        [
            tug + styled(f" {second.figure}", "bold"),
            *gap,
            *beside(sides, " " * (width - 4 * size - 4)),
        ]
    )


def _foes(figure: Figure, width: int, count: int) -> Rows:
    longest = max(len(one.label) for one in figure.gauges)
    rows = [
        Content(f"{one.label:{longest}} ")
        + bar(one._replace(share=round(one.share, 3)), max(width - longest - 8, 0))
        + one.figure.rjust(7)
        for one in figure.gauges[:count]
    ]
    return column([styled(figure.name, FAINT), *rows], width)
