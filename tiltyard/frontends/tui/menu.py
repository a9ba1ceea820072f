"""The listed choices in an OptionList, and a menu with a picture of the entry pointed at."""

from textual import events
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tiltyard.frontends.tui.canvas import Asked, Canvas, Stage
from tiltyard.frontends.tui.paint import CURSOR, FAINT, styled
from tiltyard.frontends.tui.rows import Rows, centred, stacked, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.session.screen import Choice, Choose, Point, Screen


class ChoiceList(OptionList, can_focus=False):
    """A list that never takes the focus, because the page itself moves the cursor."""

    DEFAULT_CSS = """
    ChoiceList { background: transparent; overflow-y: hidden; }
    ChoiceList > .option-list--option-highlighted, ChoiceList > .option-list--option-hover {
        background: transparent; text-style: none;
    }
    """

    def __init__(self) -> None:
        super().__init__(markup=False, compact=True)
        self._cursor, self._step = 0, 1

    def fill(self, rows: Rows, cursor: int, is_spaced: bool = False) -> None:
        self._cursor, self._step = cursor, 1 + is_spaced
        spaced = [one for row in rows for one in (Option(row), Option(" ", disabled=True))][:-1]
        self.set_options(spaced if is_spaced else spaced[::2])
        self.styles.height = sum(len(row.split("\n")) for row in rows) + is_spaced * (len(rows) - 1)
        self.highlighted = cursor * self._step if rows else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Asked(Choose(str(event.option_index // self._step + 1)), event))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        option = event.style.meta.get("option", self._cursor * self._step)
        index, between = divmod(option, self._step)
        if index != self._cursor and not between:
            self.post_message(Asked(Point(index), event))


def listed(screen: Screen) -> list[Choice]:
    return [choice for choice in screen.choices if choice.place == "list"]


def list_row(choice: Choice, is_current: bool, width: int) -> Content:
    if is_current:
        return styled(f"▶ {choice.key} {choice.label}".ljust(width), CURSOR)
    number = styled(f"  {choice.key} ", FAINT if choice.disabled_reason else "bold $text-primary")
    return number + styled(choice.label.ljust(width - 4), FAINT if choice.disabled_reason else "")


class MenuStage(Stage):
    has_buttons_below = False
    DEFAULT_CSS = """
    MenuStage { layout: horizontal; }
    MenuStage #entries {
        width: 2fr; min-width: 36; align-vertical: middle; border: round $primary 50%; padding: 0 1;
    }
    MenuStage #about { width: 3fr; }
    """

    def __init__(self) -> None:
        self._list = ChoiceList()
        about = Canvas(_about, lambda _screen: "", id="about", classes="middle")
        super().__init__(Vertical(self._list, id="entries"), about)

    def show(self, screen: Screen) -> None:
        choices = listed(screen)
        width = max(self.app.size.width * 2 // 5, 36) - 4
        rows = [list_row(one, at == screen.cursor, width) for at, one in enumerate(choices)]
        room = self.app.size.height - len(screen.notes) - 6
        self._list.fill(rows, screen.cursor, 2 * len(rows) - 1 <= room)


def _about(screen: Screen, width: int, height: int) -> Content:
    entry = screen.scene[screen.cursor]
    text = wrapped(entry.lines, min(width, 60))
    picture = fitted(entry.sprite, width, height - max(len(text), 4) - 1)
    rows = [*picture, Content(), *text, *[Content()] * (4 - len(text))]
    return stacked(centred(row, width) for row in rows)
