"""The knight's standing, and the pictures above a list of choices."""

from collections.abc import Sequence

from textual.content import Content

from tiltyard.frontends.tui.paint import bar, centred, packed, painted, pressing, styled, wrapped
from tiltyard.frontends.tui.sprites import Sprite, fitted
from tiltyard.games.campaign import art
from tiltyard.games.campaign.rules.parameters import KILLS_BY_CHAPTER
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import beasts, names
from tiltyard.games.campaign.text import screen as words
from tiltyard.games.duel.tui.field import fitted_to
from tiltyard.i18n.lines import Line, Row

Rows = list[Content]
_FULL_PURSE = 60
_FIGURE_WIDTHS = {"days": 3, "spare": 3, "lives": 6, "gold": 4, "slain": 6, "load": 6}
_TEXT_WIDTH = 56


def standing(run: Run, width: int) -> tuple[Content, Content]:
    """A row of figures, and a row of their bars."""
    sheet, goal, kills = run.sheet, KILLS_BY_CHAPTER[-1], len(run.slain)
    at_first = max(Run(run.rules, "strength", run.rules.days, 0).spare, 1)
    gauges = [
        ("days", f"{run.days}", run.days / run.rules.days, "$warning"),
        ("spare", f"{max(run.spare, 0)}", max(run.spare, 0) / at_first, "$warning"),
        ("lives", f"{run.lives}/{sheet.most_lives}", run.lives / sheet.most_lives, "$error"),
        ("gold", f"{run.gold}", run.gold / _FULL_PURSE, "$primary"),
        ("slain", f"{kills}/{goal}", kills / goal, "$success"),
        ("load", f"{sheet.load}/{sheet.capacity}", sheet.load / sheet.capacity, "$secondary"),
    ]
    labels, figures, bars = words.labels(), [], []
    least = {name: len(labels[name]) + _FIGURE_WIDTHS[name] for name in labels}
    slack = (width - 2 * (len(gauges) - 1) - sum(least.values())) // len(gauges)
    for name, figure, share, style in gauges:
        is_unborn = run.phase in ("strength", "agility") and name in ("lives", "load")
        figure = "–" if run.ending and name == "spare" else figure
        count = ("?" if is_unborn else figure).rjust(_FIGURE_WIDTHS[name] + slack)
        figures.append(styled(labels[name]) + styled(count, "bold"))
        bars.append(bar(share, least[name] + slack, style))
    return Content("  ").join(figures), Content("  ").join(bars)


def fork(run: Run, struck: str, width: int, height: int) -> Rows:
    """The two monsters. A click on one fights it."""
    half, columns = (width - 2) // 2, []
    for number, name in enumerate(run.sighted, 1):
        picture = art.struck(art.BEASTS[name]) if name == struck else art.BEASTS[name]
        called = styled(f"{number} ", "bold $text-primary")
        called += styled(names.capital(beasts.name(name)), "bold")
        text: list[Line | Content] = [called, *words.beast(name)]
        if height >= 19:
            card = [*fitted(picture, half, height - 5), Content(), *wrapped(text, half)]
            card = [centred(row.rstrip(), half) for row in card]
        else:
            card = illustrated([picture], text, half, height)
        card = (card + [Content()] * height)[:height]
        columns.append([pressing(str(number), fitted_to(row, half)) for row in card])
    return [left + "  " + right for left, right in zip(*columns, strict=True)]


def news(lines: Sequence[Line], width: int, height: int) -> Rows:
    """Broken between sentences, if there is room for that. Else the oldest news goes."""
    joined = packed(map(painted, lines), " ", width)
    for rows in (wrapped(joined, width), wrapped([Content(" ").join(joined)], width)):
        if len(rows) <= height:
            return rows
    return news(lines[1:], width, height) if lines[1:] else rows[-height:]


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
    while len(text) > height:  # Better a line the less than half a sentence.
        lines = lines[:-1]
        text = wrapped(lines, room)
    text_width = max((row.cell_length for row in text), default=0)
    columns = [_middled(rows, rows[0].cell_length + 1, height) for rows in drawn]
    columns.append(_middled([row.rstrip() for row in text], text_width, height))
    return [centred(Content("").join(cells), width) for cells in zip(*columns, strict=True)]


def _middled(rows: Rows, width: int, height: int) -> Rows:
    padded = [*[Content()] * ((height - len(rows)) // 2), *rows, *[Content()] * height]
    return [fitted_to(row, width) for row in padded[:height]]
