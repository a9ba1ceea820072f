"""The table of match-ups, as a heat map of digits: the colour only repeats what they say."""

from collections.abc import Iterator

from tiltyard.games.duel.text.words import strategy
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, Row, Tone
from tiltyard.i18n.numbers import percent

_HEAT: tuple[Tone, ...] = ("hot", "warm", "plain", "cool", "icy")  # They follow the chart.
_CELL = 4


def heat(win: float, loss: float) -> Tone:
    return _HEAT[min(int((1 + win - loss) * 2.5), 4)]


def heat_map(figures: Figures, width: int) -> Lines:
    heading = _("The chance, in %, that the row's build beats the column's. Strategy: {name}.")
    shares = ", ".join(f"{b} ({percent(share, 1)})" for b, share in figures["equilibrium"].items())
    dominated = ", ".join(figures["never_worth_taking"]) or _("none")
    never = _(
        "Never worth taking, as a mix of others is no worse whatever the foe takes: {builds}."
    )
    return [
        Line(heading.format(name=strategy(figures["strategy"])), "title"),
        Line(_("A build is strength/agility/endurance; a column's is written downwards.")),
        *_blocks(figures, width),
        Line(),
        Line(_("The equilibrium choice of build: {shares}.").format(shares=shares), "good"),
        Line(never.format(builds=dominated)),
    ]


def _blocks(figures: Figures, width: int) -> Iterator[Line | Row]:
    """Yields the table in blocks of as many columns as the screen holds."""
    builds, win = figures["builds"], figures["win"]
    margin = max(map(len, builds)) + 1
    count = max((width - margin) // _CELL, 1)
    for first in range(0, len(builds), count):
        columns = range(first, min(first + count, len(builds)))
        yield Line()
        for stat in range(3):
            cells = "".join(builds[column].split("/")[stat].rjust(_CELL) for column in columns)
            yield Row((Line(" " * margin + cells, "title"),))
        for row, build in enumerate(builds):
            spans = (
                Line(f"{100 * win[row][c]:{_CELL}.0f}", heat(win[row][c], win[c][row]))
                for c in columns
            )
            yield Row((Line(build.ljust(margin), "title"), *spans))


def csv_rows(figures: Figures) -> list[list[object]]:
    builds = figures["builds"]
    rows = [["build", *builds, "equilibrium", "never_worth_taking"]]
    for build, chances in zip(builds, figures["win"], strict=True):
        numbers = [f"{share:.7f}" for share in (*chances, figures["equilibrium"].get(build, 0))]
        rows.append([build, *numbers, int(build in figures["never_worth_taking"])])
    return rows
