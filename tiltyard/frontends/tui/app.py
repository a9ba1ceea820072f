"""The application: it turns keys and clicks into requests, and plays the frames that come back."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.timer import Timer

from tiltyard.core.errors import Refusal
from tiltyard.frontends.tui.canvas import Asked, Stage, TakesText
from tiltyard.frontends.tui.hangup import ending_with_terminal
from tiltyard.frontends.tui.menu import MenuStage
from tiltyard.frontends.tui.themes import THEMES
from tiltyard.frontends.tui.window import Window
from tiltyard.i18n.keys import key_meant
from tiltyard.i18n.language import explain
from tiltyard.i18n.lines import printable
from tiltyard.session.gate import Gate
from tiltyard.session.page import Shell
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose, Frame, Request, Screen
from tiltyard.session.spec import Games
from tiltyard.session.tasks import run_in_thread
from tiltyard.store.settings import Settings

_POLL_SECONDS = 0.05
_SAME_KEYS = {"f1": "?", "shift+tab": "tab"}


class TiltyardApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    # Under the kitty protocol a terminal reports the Russian layout's own letters.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+с", "interrupt", priority=True),
        Binding("ctrl+z,ctrl+я", "suspend_process", priority=True),
        Binding("ctrl+й", "quit", priority=True),
    ]

    def __init__(
        self,
        games: Games,
        settings: Settings,
        first: Callable[[Shell], object] | None = None,
        trusted: Collection[str] = (),
    ) -> None:
        """`first` opens the page to begin on, above the hall."""
        super().__init__()
        self.shell = Navigator(games, settings, self._warn, run_in_thread, trusted)
        self.window = Window(partial(self.send, first))
        self.shown = Screen("")
        # This animation is running, and its first frame is on show.
        self.frames: deque[Frame] = deque()
        self._staged: tuple[object, str] = (None, "")
        self._gate = Gate()
        self._mouse_down_at: float | None = None
        self._frame_timer: Timer | None = None
        self._event_loop: asyncio.AbstractEventLoop | None = None
        self._drawing = asyncio.Lock()
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = "light" if settings.theme == "light" else "dark"
        self.animation_level = "none"  # Textual would scroll smoothly even with animation off.

    def run_in_terminal(self) -> None:
        with ending_with_terminal(self._end):
            self.run()

    def get_default_screen(self) -> Window:
        return self.window

    def on_mount(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        self.set_interval(_POLL_SECONDS, self._poll)

    async def on_event(self, event: events.Event) -> None:
        """Handles keys in order. If widgets queued them, a later key could overtake an earlier."""
        if isinstance(event, events.MouseDown) and not event.is_forwarded:
            self._mouse_down_at = event.time
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        focused = None if self.window.is_cramped else self.focused
        field = focused if isinstance(focused, TakesText) else None
        if field and field.take(event):
            await self.send(field.request())
        elif isinstance(event, events.Key) and not await self._answer_key(event):
            bound = self.window.active_bindings.get(event.key)
            if field and bound and bound.node is focused:  # The key erases or moves the caret.
                await self.run_action(bound.binding.action, focused)
                await self.send(field.request())
            else:
                await super().on_event(event)

    async def on_asked(self, message: Asked) -> None:
        if not message.is_hover:
            await self._answer(message.request, self._mouse_down_at or message.time, is_key=False)
        elif not self.frames:
            await self.send(message.request)

    async def send(self, request: Request | Callable[[Shell], object]) -> None:
        if not self.shell.pages:  # The player has quit, and the application is on its way out.
            return
        frames = self.shell.handle(request)
        if not self.shell.pages:
            self.exit()
        elif frames or not self.frames:
            self.frames = deque(frames)
            await self._draw()

    def action_interrupt(self) -> None:
        self.exit(return_code=130)

    async def _answer_key(self, event: events.Key) -> bool:
        """Returns False if the key is left for a widget or a binding."""
        if event.key.startswith("ctrl+"):
            return False
        typed = event.character if event.is_printable and event.key != "space" else None
        key = key_meant(typed) if typed else _SAME_KEYS.get(event.key, event.key)
        is_answered = await self._answer(Choose(key), event.time, is_key=True)
        return is_answered or bool(typed) or key == "tab"

    async def _answer(self, request: Request, down_at: float, is_key: bool) -> bool:
        """Returns False if the request means nothing on this screen."""
        if self.window.is_cramped:
            return True
        choices = {one.key: one for one in self.shown.choices}
        choice = choices.get(request.key) if isinstance(request, Choose) else None
        if self.frames:
            self.frames.clear()
            await self._draw()
            # The key only skips the animation, except in a game that is being watched.
            if not self.shown.is_live or (choice and choice.move):
                return True
        if request is None or (isinstance(request, Choose) and not choice):
            return False
        if self._gate.admits(choice, down_at, is_key):
            self._gate.note_chosen(choice)
            await self.send(request)
        return True

    async def _draw(self) -> None:
        async with self._drawing:
            if self._frame_timer:
                self._frame_timer.stop()
            if not self.shell.pages:
                return
            page, before = self.shell.pages[-1], self.shown
            self.shown = screen = self.frames[0].screen if self.frames else page.screen()
            is_new = self._staged != (page, screen.layout)
            self._staged = (page, screen.layout)
            if self.frames:
                go_on = partial(self.call_later, self._next_frame, self.frames[0])
                self._frame_timer = self.set_timer(self.frames[0].seconds, go_on)
            if is_new or screen != before:
                self.theme = "light" if self.shell.settings.theme == "light" else "dark"
                await self.window.show(screen, self._stage_for(screen.layout) if is_new else None)
            if not self.frames:  # The gate needs the time by the clock that stamps keys and clicks.
                self._gate.note_shown(screen, Message().time)

    async def _next_frame(self, shown: Frame) -> None:
        if self.frames and self.frames[0] is shown:
            self.frames.popleft()
            await self._draw()

    def _poll(self) -> None:
        if self.shown.is_live and not self.frames and not self.window.is_cramped:
            self.call_later(self.send, None)

    def _stage_for(self, layout: str) -> Stage:
        if layout == "menu":  # The hall must not wait for the other stages to be imported.
            return MenuStage()
        from tiltyard.frontends.tui.stages import STAGES

        game, _slash, own = layout.partition("/")
        stage: Stage = (self.shell.games[game].stages()[own] if own else STAGES[layout])()
        return stage

    def _warn(self, refusal: Refusal) -> None:
        self.notify(printable(explain(refusal)), severity="warning", timeout=12, markup=False)

    def _end(self, status: int) -> None:
        """Exits with this status. It is safe to call from a signal handler or another thread."""
        if self._event_loop:
            self._event_loop.call_soon_threadsafe(self.exit, None, status)
