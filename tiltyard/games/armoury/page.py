"""The armoury's screen: the knight, the table of his kit, and a form under it."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tiltyard.frontends.tui.buttons import Buttons
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.games.armoury.art import portrait
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.games.armoury.text import screen as words
from tiltyard.games.armoury.tui.forms import EquipForm, FilterForm, Form
from tiltyard.games.armoury.tui.kit_table import COLUMNS, KitTable
from tiltyard.i18n.lines import Lines
from tiltyard.session.messages import title
from tiltyard.session.pages import text as frame

_DECIMAL_MARKS = (",", "ю", "б")  # The letters share their keys with the point and the comma.


class ArmouryPage(Page):
    DEFAULT_CSS = """
    ArmouryPage #knight { width: 38%; content-align: left middle; }
    ArmouryPage #kit { text-wrap: nowrap; text-overflow: clip; padding: 0; }
    ArmouryPage #form { height: 7; display: none; padding: 0; content-align: left middle; }
    """

    def __init__(self, session: ArmourySession | None = None) -> None:
        super().__init__()
        self.session = session or ArmourySession(None, None, True, lambda one: self.yard.warn(one))
        self._stats = self.session.knight.stats
        self._worn = {item.kind for item in self.session.knight.kit}
        self._table = KitTable(self.session.knight)
        self._form: Form | None = None
        self._equip_form = EquipForm(self.session.catalogue)
        self._form_panel = Canvas(self._draw_form, self._form_title, id="form")
        self._buttons = Buttons(self._choices)

    def on_mount(self) -> None:
        self.session.warn_through(self.yard.warn)

    def heading(self) -> str:
        return title("armoury")

    def aside(self) -> str:
        return words.where_kept(self.session.save_path)

    def explanation(self) -> Lines:
        return words.explanation(self.session.catalogue)

    def content(self) -> ComposeResult:
        with Horizontal():
            yield Canvas(self._draw_knight, self._knight_title, id="knight")
            with Vertical():
                yield Canvas(self._table.draw, self._kit_title, id="kit")
                yield self._form_panel
                yield self._buttons

    def keys(self) -> Sequence[Key]:
        scrolling = [
            Key("pageup", "", partial(self._table.scroll, pages=-1)),
            Key("pagedown", "", partial(self._table.scroll, pages=1)),
        ]
        sorting = [
            Key(f"sort {column}", "", partial(self._table.sort_by, column)) for column in COLUMNS
        ]
        unlisted = [choice._replace(label="") for choice in self._choices()]
        if self._form:
            labels = words.form_keys()
            own = [key._replace(label=labels.get(key.key, "")) for key in self._form.controls()]
            return [*unlisted, *own, *sorting, *scrolling]
        up, down = frame.scroll_keys()
        return [
            *unlisted,
            *sorting,
            *(key._replace(key=str(digit)) for digit, key in enumerate(sorting, 1)),
            Key(f"1-{len(COLUMNS)}", words.labels()["sort"], self._table.sort_by_next),
            Key("up", up, partial(self._table.scroll, -1)),
            Key("down", down, partial(self._table.scroll, 1)),
            Key("home", "", partial(self._table.scroll, -len(self._table.rows))),
            Key("end", "", partial(self._table.scroll, len(self._table.rows))),
            Key("enter", "", self._open_equip_form),
            *scrolling,
        ]

    def redraw(self) -> None:
        if isinstance(self._form, FilterForm):
            self._table.wanted = self._form.wanted
        self._form_panel.display = self._form is not None
        self._buttons.redraw()
        super().redraw()

    def on_key(self, event: events.Key) -> None:
        if self._form and event.character in _DECIMAL_MARKS:
            self.press(".")
            event.stop()
            event.prevent_default()

    def on_mouse_scroll_up(self) -> None:
        self._table.scroll(-3)
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._table.scroll(3)
        self.redraw()

    def _choices(self) -> Sequence[Key]:
        labels = words.labels()
        if isinstance(self._form, EquipForm):
            cancel = Key("escape", frame.cancel_key(), self._close_form)
            return [Key("enter", labels["put on"], self._equip), cancel]
        if self._form:
            cancel = Key("escape", labels["show all"], self._drop_filter)
            return [Key("enter", labels["keep"], self._close_form), cancel]
        return [
            Key("E", labels["equip"], self._open_equip_form),
            Key("F", labels["filter"], self._open_filter_form),
            *([Key("X", labels["show all"], self._drop_filter)] if self._table.wanted else []),
        ]

    def _open_equip_form(self) -> None:
        self._form = self._equip_form
        self._form.reopen()

    def _open_filter_form(self) -> None:
        session = self.session
        self._form = FilterForm(session.knight, session.parameters, self._table.wanted)

    def _close_form(self) -> None:
        self._form = None

    def _drop_filter(self) -> None:
        self._form = self._table.wanted = None

    def _equip(self) -> None:
        item = self._equip_form.item
        self.session.equip(item)
        self._stats = item.applied_to(self._stats)
        self._worn.add(item.kind)
        self._table.welcome_newest(self.session.knight)
        self._close_form()

    def _knight_title(self) -> str:
        return words.labels()["trying on" if self._form is self._equip_form else "knight"]

    def _kit_title(self) -> str:
        count = len(self.session.knight.kit)
        return words.kit_title(len(self._table.rows), count, self._table.wanted)

    def _form_title(self) -> str:
        return words.labels()["new item" if self._form is self._equip_form else "range"]

    def _draw_knight(self, width: int, height: int) -> Content:
        worn, after = self._worn, self._stats
        if isinstance(self._form, EquipForm):
            worn, after = worn | {self._form.item.kind}, self._form.item.applied_to(after)
        return portrait(worn, self._stats, after, self.session.full, width, height)

    def _draw_form(self, width: int, height: int) -> Content:
        return self._form.draw(width, height) if self._form else Content()


PAGE = ArmouryPage
