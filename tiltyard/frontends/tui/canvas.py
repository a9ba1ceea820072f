"""The base of every widget that shows a `Screen`."""

from collections.abc import Callable

from textual import events
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from tiltyard.session.screen import Request, Screen


class Asked(Message):
    """A widget has a request for the page."""

    def __init__(self, request: Request, cause: Message) -> None:
        super().__init__()
        self.request, self.is_hover = request, isinstance(cause, events.MouseMove)


class Resized(Message):
    """A stage has changed its size, and must be shown the screen again."""


class ScreenViewer:
    """The window calls `show` on each such widget, with every new screen."""

    def show(self, screen: Screen) -> None:
        pass


class TakesText:
    """A widget that is typed into. The application gives it its keys first."""

    def take(self, event: events.Key | events.Paste) -> bool:
        """Types the event's text in at once. Returns False if it is not for this widget."""
        raise NotImplementedError

    def request(self) -> Request:
        """Returns the request that holds the text."""
        raise NotImplementedError


class Stage(ScreenViewer, Vertical):
    """Draws one layout, between the heading and the buttons."""

    has_buttons_below = True


class Canvas(ScreenViewer, Widget):
    """Draws the screen with a function, at whatever size it has."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Canvas { width: 1fr; height: 1fr; }
    Canvas.framed { border: round $primary 50%; border-title-color: $text-primary; padding: 0 1; }
    Canvas.middle { content-align: left middle; }
    """

    def __init__(
        self,
        draw: Callable[[Screen, int, int], Content],
        title: Callable[[Screen], str] | None = None,
        *,
        id: str | None = None,
        classes: str = "",
    ) -> None:
        """`draw` is also given the width and the height. A canvas with a title has a frame."""
        super().__init__(id=id, classes=f"{classes} framed" if title else classes)
        self.request: Request = None  # A click anywhere on it sends this.
        self._draw, self._title = draw, title
        self._shown: Screen | None = None

    def show(self, screen: Screen) -> None:
        self._shown = screen
        if self._title:
            self.border_title = Content(self._title(screen))
        self.refresh(layout=self.styles.is_auto_height or self.styles.is_auto_width)

    def render(self) -> Content:
        width = self.size.width
        if self.styles.is_auto_height:  # Textual measures such a height before it sets the width.
            width = self.app.size.width - self.styles.gutter.width
        return self._draw(self._shown, width, self.size.height) if self._shown else Content()
