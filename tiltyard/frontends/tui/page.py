"""What every screen has: a heading, keys that the footer lists and the mouse can press, help,
animation that any key skips, and a word for a window that is too small."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.timer import Timer

from tiltyard.core.errors import Refusal
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.paint import packed, pressing, stacked, styled
from tiltyard.i18n.keys import key_meant
from tiltyard.i18n.lines import Lines, printable
from tiltyard.session.pages import text as words

if TYPE_CHECKING:
    from tiltyard.frontends.tui.app import TiltyardApp

MIN_WIDTH, MIN_HEIGHT = 80, 24
Show = Iterator[float]
"""An animation: it changes the page's state, then yields how many seconds that frame stays."""

_NAMES = {"escape": "Esc", "enter": "Enter", "space": "Space", "left": "←", "right": "→"}
_NAMES |= {"up": "↑", "down": "↓"}


class Key(NamedTuple):
    key: str  # a digit, a sign, an upper-case Latin letter, or Textual's name such as "enter"
    label: str  # empty: it is not listed in the footer
    act: Callable[[], object]


def key_name(key: str) -> str:
    return _NAMES.get(key, key)


class Page(Screen[None]):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    Page #heading { dock: top; height: 1; background: $panel; padding: 0 1; }
    Page #keys { dock: bottom; height: auto; background: $panel; padding: 0 1; }
    Page #body { height: 1fr; }
    Page #cramped { display: none; content-align: center middle; text-align: center; }
    Page.cramped #cramped { display: block; }
    Page.cramped #body, Page.cramped #keys { display: none; }
    Page ToastRack { dock: top; align: right top; margin: 0; }  /* clear of the buttons */
    Page ToastRack Toast { width: 76; max-width: 100%; padding: 0 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._show: Show | None = None
        self._frame_timer: Timer | None = None

    @property
    def yard(self) -> "TiltyardApp":
        return cast("TiltyardApp", self.app)

    @property
    def is_showing(self) -> bool:
        return self._show is not None

    def heading(self) -> str:
        raise NotImplementedError

    def explanation(self) -> Lines:
        """What `?` shows: this screen, and the rules."""
        raise NotImplementedError

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def keys(self) -> Sequence[Key]:
        """Those that work now."""
        return ()

    def aside(self) -> str:
        """The right end of the heading."""
        return ""

    def common_keys(self) -> Sequence[Key]:
        return (
            Key("?", words.help_key(), self._explain),
            Key("O", words.options_key(), lambda: self.yard.visit("options")),
            Key("escape", words.back_key(), self.leave),
        )

    def leave(self) -> None:
        self.app.pop_screen()

    def compose(self) -> ComposeResult:
        yield Canvas(self._draw_heading, id="heading")
        with Vertical(id="body"):
            yield from self.content()
        yield Canvas(self._draw_cramped, id="cramped")
        yield Canvas(self._draw_keys, id="keys")

    def redraw(self) -> None:
        for canvas in self.query(Canvas):
            canvas.redraw()

    def perform(self, show: Show) -> None:
        self.skip()
        self._show = show
        if self.yard.settings.animation:
            self._next_frame()
        else:
            self.skip()

    def skip(self) -> None:
        """Jump to the end of the animation."""
        show, self._show = self._show, None
        if self._frame_timer:
            self._frame_timer.stop()
        if show is not None:
            for _seconds in show:
                pass
            self.redraw()

    def press(self, key: str) -> bool:
        """False if the key means nothing here."""
        if self.has_class("cramped"):
            return True
        if self.is_showing:
            self.skip()
            return True
        act = next((one.act for one in (*self.keys(), *self.common_keys()) if one.key == key), None)
        if act:
            try:
                act()
            except Refusal as refusal:
                self.yard.warn(refusal)
            self.redraw()
        return act is not None

    def on_key(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        key = key_meant(typed) if typed else event.key
        if self.press("?" if key == "f1" else key):
            event.stop()
            event.prevent_default()

    def on_click(self, event: events.Click) -> None:
        clicked, _region = self.get_widget_at(*event.screen_offset)
        whole = clicked.key if isinstance(clicked, Canvas) else ""
        if (key := event.style.meta.get("key", whole)) or self.is_showing:
            self.press(key)

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width < MIN_WIDTH or event.size.height < MIN_HEIGHT, "cramped")
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def _next_frame(self) -> None:
        seconds = next(self._show, None) if self._show else None
        if seconds is None:
            self._show = None
        else:
            self._frame_timer = self.set_timer(seconds, self._next_frame)
        self.redraw()

    def _explain(self) -> None:
        self.yard.read(words.help_title, lambda _width: self.explanation())

    def _draw_heading(self, width: int, _height: int) -> Content:
        left, right = printable(self.heading()), printable(self.aside())
        return styled(left, "bold $text-primary") + right.rjust(width - len(left))

    def _draw_cramped(self, _width: int, _height: int) -> Content:
        return stacked(words.too_small(self.size, (MIN_WIDTH, MIN_HEIGHT)))

    def _draw_keys(self, _width: int, _height: int) -> Content:
        entries = (
            pressing(key, styled(key_name(key), "bold $text-primary") + f" {label}")
            for key, label, _act in (*self.keys(), *self.common_keys())
            if label
        )
        return stacked(packed(entries, "  ", self.app.size.width - 2))
