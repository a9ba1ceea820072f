"""A screen's fields, a row for each. What can be typed is an Input."""

from collections.abc import Iterable

from textual import events
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input

from tiltyard.frontends.tui.canvas import Asked, Canvas, ScreenViewer, TakesText
from tiltyard.frontends.tui.paint import CURSOR, asking, styled
from tiltyard.frontends.tui.rows import centred
from tiltyard.i18n.keys import key_meant
from tiltyard.session.screen import Field, Fill, Nudge, Point, Screen

_MARKS = {"ю": ".", "б": ","}  # These letters share their keys with the decimal marks.


class FieldInput(TakesText, Input):
    DEFAULT_CSS = "FieldInput.-textual-compact { width: 1fr; padding: 0 1; background: $panel; }"

    def __init__(self, index: int, kind: str) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.cursor_blink, self._index, self._kind = False, index, kind
        self.choice_keys: set[str] = set()  # In a numeric field, these keys act as choices.

    def take(self, event: events.Key | events.Paste) -> bool:
        if isinstance(event, events.Paste):
            text = "".join(event.text.splitlines()[:1])
        elif self._kind == "amount" and event.character in _MARKS:
            text = _MARKS[event.character]
        else:
            text = event.character or ""
            is_choice = self._kind != "text" and key_meant(text) in self.choice_keys
            if (is_choice and text != ",") or not event.is_printable:
                return False
        self.replace(text, *sorted(self.selection))
        return True

    def request(self) -> Fill:
        return Fill(self._index, self.value)

    def on_resize(self) -> None:
        self.scroll_to(x=self.cursor_position + 1 - self.size.width, animate=False, force=True)


class FieldRow(ScreenViewer, Horizontal):
    DEFAULT_CSS = """
    FieldRow { height: 1; max-width: 44; }
    FieldRow > Canvas { width: auto; }
    FieldRow > .value { width: 1fr; }
    """

    def __init__(self, index: int, kind: str, label_width: int, pips: str = "") -> None:
        """`pips` is the style in which an option with bounds is drawn as a row of pips."""
        self._index, self._label_width, self._pips = index, label_width, pips
        self._field, self._is_current = Field("option", "", ""), False
        self._input = None if kind == "option" else FieldInput(index, kind)
        steps = {"option": {1: "▸"}, "amount": {1: "+", 10: "+10"}}.get(kind, {})
        turned = str.maketrans("▸+", "◂-")
        less = [(-by, sign.translate(turned)) for by, sign in reversed(steps.items())]
        super().__init__(
            Canvas(self._draw_label),
            Canvas(lambda *_: self._steppers(less)),
            self._input or Canvas(self._draw_value, classes="value"),
            Canvas(lambda *_: self._steppers(steps.items())),
        )

    def show(self, screen: Screen) -> None:
        self.display = self._index < len(screen.fields)
        was_current = self._is_current
        self._is_current = self.display and screen.cursor == self._index
        self._field = screen.fields[self._index] if self.display else Field("option", "", "")
        if not (box := self._input):
            return
        if is_set := self._field.value != box.value:  # The page has changed the text.
            box.value = self._field.value
        box.choice_keys = {one.key for one in screen.choices}
        box.placeholder = self._field.placeholder
        if self._field.kind == "text" and self._field.bounds:
            box.max_length = self._field.bounds[1]
        if self._is_current:
            self.screen.set_focus(box)
            if self._field.kind != "text" and (is_set or not was_current):
                box.select_all()  # The next digit replaces the number.
        elif self.screen.focused is box:
            self.screen.set_focus(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.post_message(Asked(Point(self._index), event))

    def _draw_label(self, *_screen: object) -> Content:
        label = f"{'▶' if self._is_current else ' '} {self._field.label}".ljust(self._label_width)
        return styled(label, CURSOR if self._is_current else "")

    def _steppers(self, steps: Iterable[tuple[int, str]]) -> Content:
        signs = (
            asking(Nudge(self._index, by), styled(f" {sign} ", "$text-primary"))
            for by, sign in steps
        )
        return Content("").join(signs)

    def _draw_value(self, _screen: Screen, width: int, _height: int) -> Content:
        value, bounds = styled(self._field.value, "bold"), self._field.bounds
        if self._pips and bounds and 2 * bounds[1] + 2 <= width:
            for n in range(bounds[1], 0, -1):
                pip = styled("■ ", self._pips) if n <= int(self._field.value) else styled("· ")
                value = asking(Fill(self._index, str(n)), pip) + value
        return centred(value, width)
