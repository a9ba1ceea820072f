"""The armoury: the knight on the left, and the table of his kit over a form."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import DataTable

from tiltyard.frontends.tui.canvas import Asked, Canvas, Stage
from tiltyard.frontends.tui.chrome import Buttons
from tiltyard.frontends.tui.fields import FieldRow
from tiltyard.frontends.tui.paint import COLOURS, painted, styled
from tiltyard.frontends.tui.rows import centred, middled, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.frontends.tui.table import TableView
from tiltyard.session.screen import Choose, Screen


class KitStage(Stage):
    has_buttons_below = False  # They are under the table, which leaves the knight his height.
    DEFAULT_CSS = """
    KitStage { layout: horizontal; }
    KitStage #knight { width: 38%; }
    KitStage #kit, KitStage #form { border: round $primary 50%; border-title-color: $text-primary; }
    KitStage TableView { height: 1fr; }
    KitStage #nothing { height: 1fr; padding: 0 1; }
    KitStage #form { height: 7; align: center middle; }
    KitStage #remark { height: 1; max-width: 47; }
    """

    def compose(self) -> ComposeResult:
        yield Canvas(_knight, lambda screen: screen.scene[0].name, id="knight", classes="middle")
        with Vertical():
            nothing = Canvas(
                lambda one, width, _height: stacked(wrapped(one.lines, width)), id="nothing"
            )
            yield Vertical(TableView("+", has_cursor=False), nothing, id="kit")
            with Vertical(id="form"):
                yield from (FieldRow(at, "amount" if at else "option", 13) for at in range(4))
                yield Canvas(
                    lambda one, width, _height: middled(map(painted, one.scene[-1].lines), width),
                    id="remark",
                )
            yield Buttons()

    def show(self, screen: Screen) -> None:
        form = self.query_one("#form")
        form.display, form.border_title = bool(screen.fields), screen.scene[-1].name
        self.query_one("#kit").border_title = Content(screen.caption)
        self.query_one("#nothing").display = bool(screen.lines)
        if not screen.fields:  # The table then takes the keys that scroll.
            self.screen.set_focus(self.query_one(TableView))

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        self.post_message(Asked(Choose(str(event.column_index)), event))


def _knight(screen: Screen, width: int, height: int) -> Content:
    knight, facts = screen.scene[0], []
    for label, figure, _share, colour, _lost in knight.gauges:
        leader = "·" * (min(width, 40) - len(label) - len(figure) - 2)
        style = "bold" if colour == "gold" else f"bold {COLOURS[colour]}"
        dots = styled(f"{leader} ", "$foreground 25%")
        facts.append(styled(f"{label} ") + dots + styled(figure, style))
    art = fitted(knight.sprite, width, height - len(facts) - 1)
    return stacked(centred(row, width) for row in (*art, *[Content()] * bool(art), *facts))


STAGES: dict[str, type[Stage]] = {"kit": KitStage}
