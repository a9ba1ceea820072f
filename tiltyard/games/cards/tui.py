"""The card table: the rival on the left, the cloth on the right, and the stacks and news below."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.fields import FieldRow
from tiltyard.frontends.tui.paint import asking, bar, styled
from tiltyard.frontends.tui.rows import (
    Rows,
    beside,
    centred,
    column,
    latest,
    middled,
    stacked,
    wrapped,
)
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.i18n.numbers import whole_number
from tiltyard.session.screen import Choose, Field, Fill, Screen

GOLD, DIM = "bold #f0c75e", "#b4c2b4"  # The cloth is dark in both themes.
_TALL_CARD, _LOW_CARD = 7, 5  # These are heights in rows.


class TableStage(Stage):
    DEFAULT_CSS = """
    TableStage #rival { min-width: 28; }
    TableStage #cloth {
        width: 2fr; color: #f2ecdc; background: #1c4a36; border: round #c9a24a;
        border-title-color: #f0c75e; border-title-style: bold; border-title-align: center;
        border-subtitle-color: #f2ecdc; border-subtitle-align: center;
    }
    TableStage.super #cloth { background: #38101c; border: double #f0c75e; }
    TableStage #bet { height: auto; align-horizontal: center; }
    TableStage FieldRow { width: 26; }
    TableStage #stacks { height: 2; padding: 0 1; }
    TableStage #news { height: auto; min-height: 2; padding: 0 1; }
    Window.roomy TableStage #stacks { margin: 1 0; }
    """

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Canvas(_rival, lambda screen: screen.scene[0].name, id="rival", classes="middle")
            bet = Horizontal(FieldRow(0, "number", 16), id="bet")
            yield Vertical(Canvas(_cloth, classes="middle"), bet, id="cloth")
        yield Canvas(_stacks, id="stacks")
        yield Canvas(_news, id="news", classes="middle")

    def show(self, screen: Screen) -> None:
        self.set_class(screen.layout.endswith("super table"), "super")
        self.query_one("#stacks").display = bool(screen.figures("stacks"))
        frame = self.query_one("#cloth")
        frame.border_title, frame.border_subtitle = Content(screen.caption), Content(screen.prompt)


def _rival(screen: Screen, width: int, height: int) -> Content:
    """Where there is little room the portrait loses its shoulders, and then gives way."""
    portrait, said = screen.scene[0].sprite, wrapped(screen.scene[0].lines, width)
    room = height - len(said)
    if room >= len(portrait) // 2:
        face = fitted(portrait, width, max(room - 2, len(portrait) // 2))
    else:
        face = fitted(portrait[: 2 * room], width, room) if room >= 4 else []
    gap = [Content()] if face and len(face) < room else []
    return stacked(centred(row, width) for row in (*face, *gap, *said))


def _stacks(screen: Screen, width: int, _height: int) -> Content:
    slot = (width - 4) // 3
    columns = []
    for one in (gauge for figure in screen.figures("stacks") for gauge in figure.gauges):
        top = styled(f"{one.label} ", "bold") + bar(one, slot - len(one.label) - 1)
        columns.append(column([top, Content(one.figure)], slot))
    return stacked(beside(columns, "  "))


def _news(screen: Screen, width: int, _height: int) -> Content:
    return middled(latest(screen.lines, width, 2 if screen.advice else 4), width)


def _cloth(screen: Screen, width: int, height: int) -> Content:
    draw = _notice if screen.figures("notice") else _cards
    return stacked(centred(row, width) for row in draw(screen, width, height))


def _cards(screen: Screen, width: int, height: int) -> Rows:
    """The cards in a row, and above them the rival's backs and the pot, if those fit."""
    backs, marks, columns = screen.figures("backs"), screen.figures("mark"), []
    slot = min((width - 7) // 2 if marks else width // 3, 38)
    wanted = max(height * 3 // 5, min(height - 2, _TALL_CARD)) if backs else height - 2
    room = max(wanted, min(height - 1, _LOW_CARD), 0)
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
    room = min(height, 12 if notice.lines else 18) - len(rows) - 1
    drawn = fitted(notice.sprite, width - 2, max(room, 0))
    return [*drawn, Content(), *rows] if drawn else rows


def _slider(bet: Field, width: int) -> Content:
    low, high = bet.bounds or (0, 0)
    length, amount = max(min(width - 2 * len(str(high)) - 4, 60), 2), whole_number(bet.value)
    share = (amount - low) / max(high - low, 1)
    knob = round(share * (length - 1)) if low <= amount <= high else -1
    notches = (
        asking(
            Fill(0, str(low + round((high - low) * n / (length - 1)))),
            styled("█" if n == knob else "━" if n < knob else "─", GOLD if n <= knob else DIM),
        )
        for n in range(length)
    )
    return Content(f"{low} ") + Content("").join(notches) + f" {high}"


STAGES: dict[str, type[Stage]] = {"table": TableStage, "super table": TableStage}
