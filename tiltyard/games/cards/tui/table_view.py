"""What lies on the cloth. The cloth is dark in both themes, so its inks are fixed."""

from textual.content import Content

from tiltyard.frontends.tui.paint import asking, styled
from tiltyard.frontends.tui.rows import Rows, beside, centred, column, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.i18n.numbers import whole_number
from tiltyard.session.screen import Choose, Field, Fill, Screen

GOLD, DIM = "bold #f0c75e", "#b4c2b4"
_TALL_CARD, _LOW_CARD = 7, 5  # These are heights in rows.


def cloth(screen: Screen, width: int, height: int) -> Content:
    rows = (
        _notice(screen, width, height)
        if screen.figures("notice")
        else _cards(screen, width, height)
    )
    return stacked(centred(row, width) for row in rows)


def _cards(screen: Screen, width: int, height: int) -> Rows:
    """The cards in a row, and above them the rival's backs and the pot, if those fit."""
    backs, columns = screen.figures("backs"), []
    marks = screen.figures("mark")
    slot = min((width - 7) // 2 if marks else width // 3, 38)
    room = max(
        height * 3 // 5 if backs else 0,
        height - 2 if not backs else min(height - 2, _TALL_CARD),
        min(height - 1, _LOW_CARD),
    )
    for card in screen.figures("card"):
        picture = fitted(card.sprite if room >= _TALL_CARD else card.small_sprite, slot - 2, room)
        rows = [*picture, styled(card.name or card.about, "bold" if card.name else DIM)]
        rows.append(styled(card.about if card.name else "", DIM))
        rows = column([centred(row, slot) for row in rows[:height]], slot)
        columns.append([asking(Choose(card.key) if card.key else None, row) for row in rows])
    for mark in marks:
        columns.insert(1, column([centred(styled(mark.name, GOLD), 7)], 7, len(columns[0])))
    rows = beside(columns)
    if not backs:
        return rows
    spare = height - len(rows)
    back = backs[0].sprite if spare > _TALL_CARD else backs[0].small_sprite
    above = fitted(back, width, min(spare, len(back) // 2))
    spare -= len(above)
    pot = fitted(screen.figures("pot")[0].sprite, width, 3) if spare >= 5 else []
    gap = [Content()] * min((spare - len(pot)) // 2 or spare, 2)
    return [*above, *gap, *pot, *(gap if pot else ()), *rows]


def _notice(screen: Screen, width: int, height: int) -> Rows:
    [notice] = screen.figures("notice")
    rows = [styled(notice.name, GOLD), *(_slider(one, width) for one in screen.fields)]
    rows += [styled(row.plain, DIM) for row in wrapped(notice.lines, width)]
    drawn = fitted(
        notice.sprite, width - 2, max(min(height, 12 if notice.lines else 18) - len(rows) - 1, 0)
    )
    return [*drawn, Content(), *rows] if drawn else rows


def _slider(bet: Field, width: int) -> Content:
    low, high = bet.bounds or (0, 0)
    length, amount = max(min(width - 2 * len(str(high)) - 4, 60), 2), whole_number(bet.value)
    knob = (
        round((amount - low) / max(high - low, 1) * (length - 1)) if low <= amount <= high else -1
    )
    notches = (
        asking(
            Fill(0, str(low + round((high - low) * n / (length - 1)))),
            styled("█" if n == knob else "━" if n < knob else "─", GOLD if n <= knob else DIM),
        )
        for n in range(length)
    )
    return Content(f"{low} ") + Content("").join(notches) + f" {high}"
