"""The knight's standing, and the pictures above a list of choices."""

from collections.abc import Sequence

from textual.content import Content

from tiltyard.games.campaign.rules import KILLS_BY_CHAPTER
from tiltyard.games.campaign.run import Run
from tiltyard.text.campaign import names
from tiltyard.text.lines import Line, Row
from tiltyard.text.tui import campaign as words
from tiltyard.tui.campaign import art
from tiltyard.tui.duel.lists import fitted_to
from tiltyard.tui.paint import bar, centred, pressing, styled, wrapped
from tiltyard.tui.sprites import Sprite, fitted

Rows = list[Content]
_FULL_PURSE = 60
_TEXT_WIDTH = 56


def standing(run: Run, width: int) -> tuple[Content, Content]:
    """A row of figures, and a row of their bars."""
    sheet, goal, kills = run.sheet, KILLS_BY_CHAPTER[-1], len(run.slain)
    gauges = [
        ("days", f"{run.days}", run.days / run.rules.days, "$warning"),
        ("lives", f"{run.lives}/{sheet.most_lives}", run.lives / sheet.most_lives, "$error"),
        ("gold", f"{run.gold}", run.gold / _FULL_PURSE, "$primary"),
        ("slain", f"{kills}/{goal}", kills / goal, "$success"),
        ("load", f"{sheet.load}/{sheet.capacity}", sheet.load / sheet.capacity, "$secondary"),
    ]
    labels, figures, bars = words.labels(), [], []
    room = (width - 8 - sum(map(len, labels.values()))) // len(gauges)  # for each figure
    for name, figure, share, style in gauges:
        is_unborn = run.phase in ("strength", "agility") and name in ("lives", "load")
        count = ("?" if is_unborn else figure).rjust(room)
        figures.append(styled(labels[name]) + styled(count, "bold"))
        bars.append(bar(share, len(labels[name]) + room, style))
    return Content("  ").join(figures), Content("  ").join(bars)


def fork(run: Run, struck: str, width: int, height: int) -> Rows:
    """The two monsters. A click on one fights it."""
    half, columns = (width - 2) // 2, []
    for number, name in enumerate(run.sighted, 1):
        picture = art.struck(art.BEASTS[name]) if name == struck else art.BEASTS[name]
        called = styled(f"{number} ", "bold $text-primary")
        called += styled(names.capital(names.beast(name)), "bold")
        text: list[Line | Content] = [called, *words.beast(name)]
        if height >= 19:
            card = [*fitted(picture, half, height - 5), Content(), *wrapped(text, half)]
            card = [centred(row.rstrip(), half) for row in card]
        else:
            card = illustrated([picture], text, half, height)
        card = (card + [Content()] * height)[:height]
        columns.append([pressing(str(number), fitted_to(row, half)) for row in card])
    return [left + "  " + right for left, right in zip(*columns, strict=True)]


def illustrated(
    pictures: Sequence[Sprite], lines: Sequence[Line | Row | Content], width: int, height: int
) -> Rows:
    """Pictures with words beside them, in the middle of the room. The words come first."""
    drawn = [rows for one in pictures if (rows := fitted(one, width * 4 // 9, height))]
    while True:
        taken = sum(rows[0].cell_length + 1 for rows in drawn)
        room = min(width - taken, _TEXT_WIDTH if drawn else width)
        text = wrapped(lines, room)
        if not drawn or (len(text) <= height and room >= 18 * len(drawn)):
            break
        drawn.pop()
    text_width = max((row.cell_length for row in text), default=0)
    columns = [_middled(rows, rows[0].cell_length + 1, height) for rows in drawn]
    columns.append(_middled([row.rstrip() for row in text], text_width, height))
    return [centred(Content("").join(cells), width) for cells in zip(*columns, strict=True)]


def _middled(rows: Rows, width: int, height: int) -> Rows:
    padded = [*[Content()] * ((height - len(rows)) // 2), *rows, *[Content()] * height]
    return [fitted_to(row, width) for row in padded[:height]]
