"""The row of choices under a game."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.containers import Horizontal
from textual.content import Content

from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, key_name
from tiltyard.frontends.tui.paint import styled

_MOST = 6


class Buttons(Horizontal):
    DEFAULT_CSS = """
    Buttons { height: 3; align-horizontal: center; }
    Buttons > Canvas { width: auto; height: 3; padding: 0 1; border: round $primary; }
    Buttons > Canvas:hover { border: heavy $primary; }
    """

    def __init__(self, choices: Callable[[], Sequence[Key]]) -> None:
        self._choices = choices
        self._buttons = [Canvas(partial(self._draw, index)) for index in range(_MOST)]
        super().__init__(*self._buttons)

    def redraw(self) -> None:
        choices = self._choices()
        for index, button in enumerate(self._buttons):
            button.display = index < len(choices)
            button.key = choices[index].key if index < len(choices) else ""
            button.refresh(layout=True)

    def _draw(self, index: int, _width: int, _height: int) -> Content:
        for key, label, _act in self._choices()[index : index + 1]:
            return styled(key_name(key), "bold $text-primary") + f" {label}"
        return Content()
