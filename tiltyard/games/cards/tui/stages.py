"""The card table: the rival on the left, the cloth on the right, and the stacks and news below."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, Stage
from tiltyard.frontends.tui.fields import FieldRow
from tiltyard.frontends.tui.paint import bar, styled
from tiltyard.frontends.tui.rows import beside, centred, column, latest, middled, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.games.cards.tui.table_view import cloth
from tiltyard.session.screen import Screen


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
            yield Vertical(Canvas(cloth, classes="middle"), bet, id="cloth")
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


STAGES: dict[str, type[Stage]] = {"table": TableStage, "super table": TableStage}
