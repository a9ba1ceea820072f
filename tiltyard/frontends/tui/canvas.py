"""A widget that draws itself from the page's state, at whatever size it has."""

from collections.abc import Callable

from textual.content import Content
from textual.widget import Widget


class Canvas(Widget):
    """As nothing is kept in it, a new language, theme or size needs no more than a redraw."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Canvas { width: 1fr; height: 1fr; }
    Canvas.framed { border: round $primary 50%; border-title-color: $text-primary; padding: 0 1; }
    """

    def __init__(
        self,
        draw: Callable[[int, int], Content],
        title: Callable[[], str] | None = None,
        *,
        id: str | None = None,
        classes: str = "",
    ) -> None:
        """`draw` is given the width and the height. A canvas with a title has a frame."""
        super().__init__(id=id, classes=f"{classes} framed" if title else classes)
        self.key = ""  # what a click anywhere on it presses
        self._draw = draw
        self._title = title

    def render(self) -> Content:
        return self._draw(*self.size)

    def redraw(self) -> None:
        if self._title:
            self.border_title = Content(self._title())
        height = self.styles.height
        self.refresh(layout=height is not None and height.is_auto)
