"""What surrounds every stage: the heading, the gauges, the coach, the buttons and the footer."""

from textual.containers import Horizontal
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas, ScreenViewer
from tiltyard.frontends.tui.paint import asking, bar, fact, key_label, meter, painted, styled
from tiltyard.frontends.tui.rows import beside, centred, packed, stacked, wrapped
from tiltyard.i18n.lines import Line, printable
from tiltyard.session.screen import Choose, Screen

MIN_WIDTH, MIN_HEIGHT = 80, 24


def heading(screen: Screen, width: int, _height: int) -> Content:
    left, right = printable(screen.title), printable(screen.subtitle)
    return styled(left, "bold $text-primary") + right.rjust(width - len(left))


def standing(screen: Screen, width: int, has_bars: bool) -> Content:
    """The gauges in a row, and the notes under them."""
    least = [len(one.label) + 1 + _figure_width(one.figure) for one in screen.gauges]
    slack = (width + 2 - sum(least)) // max(len(least), 1) - 2
    cells = [
        [fact(*one[:2], size + slack), bar(one, size + slack)]
        for one, size in zip(screen.gauges, least, strict=True)
    ]
    rows = [*beside(cells, "  ")[: 1 + has_bars], *wrapped(screen.notes, width)]
    return stacked(centred(row, width) for row in rows)


def _figure_width(figure: str) -> int:
    """Returns the room that a figure needs at its longest, so that the gauges seldom shift."""
    if figure == "?" or "%" in figure:
        return max(len(figure), 5)
    return max(2 * len(figure.partition("/")[2]) + 1, len(figure), 3)


def advice(screen: Screen, width: int, _height: int) -> Content:
    if screen.progress or not screen.advice:
        return stacked(meter(screen, width))
    options = []
    for one in screen.advice.options:
        text = f"{one.label} {one.figure} {one.remark}".strip()
        options.append(painted(Line(text, "good" if one.remark else "plain")))
    reason = wrapped([Line(screen.advice.reason, "note")], width)
    return stacked([*packed(options, " │ ", width), *reason])


def footer(screen: Screen, width: int, _height: int) -> Content:
    listed = (one for one in screen.choices if one.place == "footer")
    keys = (asking(Choose(one.key), key_label(one.key, one.label)) for one in listed)
    return stacked(packed(keys, "  ", width))


class Button(Canvas):
    DEFAULT_CSS = """
    Button { width: auto; height: 3; padding: 0 1; border: round $primary; }
    Button:hover { border: heavy $primary; }
    Button.secret:hover { border: round $primary; }
    """

    def __init__(self, index: int) -> None:
        super().__init__(lambda *_: self._label)
        self._index, self._label = index, Content()

    def show(self, screen: Screen) -> None:
        mine = [one for one in screen.choices if one.place == "button"][self._index :]
        self.display = bool(mine)
        self.set_class(screen.is_secret, "secret")
        if mine:
            self.request, self._label = Choose(mine[0].key), key_label(*mine[0][:2])
            super().show(screen)


class Buttons(ScreenViewer, Horizontal):
    DEFAULT_CSS = "Buttons { height: 3; align-horizontal: center; }"

    def show(self, screen: Screen) -> None:
        needed = sum(one.place == "button" for one in screen.choices)
        for button in map(Button, range(len(self.children), needed)):
            self.mount(button)
            button.show(screen)
