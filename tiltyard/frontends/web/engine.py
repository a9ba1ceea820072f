"""The Python side of the Web Worker. Requests come in as JSON, and replies go out as JSON.

A browser has no threads, so a task waits until the reply that announces it has been sent.
"""

import json
import time
from collections import deque
from contextlib import chdir
from typing import Any, Protocol

from tiltyard.bots import browser_sandbox
from tiltyard.core.errors import Refusal
from tiltyard.frontends.web.plain import as_page_data
from tiltyard.frontends.web.trail import Trail
from tiltyard.frontends.web.words import page_words
from tiltyard.i18n import language
from tiltyard.session.browser import BOT, Browser
from tiltyard.session.pages.game import GamePage
from tiltyard.session.pages.hall import Doors
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose, Fill, Frame, Nudge, Point
from tiltyard.session.spec import Games
from tiltyard.session.tasks import Task
from tiltyard.solving import cache, prebuilt
from tiltyard.store.home import home
from tiltyard.store.mirror import Mirror
from tiltyard.store.settings import Settings, load_settings

_REPORT_SECONDS = 0.1
_REQUESTS = {"choose": Choose, "point": Point, "fill": Fill, "nudge": Nudge}


class Host(browser_sandbox.Host, Protocol):
    """What the worker does for the engine."""

    def post(self, reply: str) -> None: ...
    def fetch(self, archive: str) -> Any: ...


class Engine:
    def __init__(self, games: Games, host: Host, device: str, doors: Doors | None = None) -> None:
        """`device` holds the settings to use until the player has chosen his own."""
        self._host, self._device = host, Settings(**json.loads(device))
        self._warnings: list[Refusal] = []
        self._frames: list[Frame] = []
        self._tasks: deque[Task[Any]] = deque()
        self._browser, self._saves = Browser(), Mirror(self._warnings.append)
        warn, run = self._warnings.append, self._tasks.append
        self.shell = Navigator(games, self._device, warn, run, [BOT], self._browser, doors)
        self.shell.saves = self._saves
        self._trail = Trail(self.shell, self._saves)
        self._has_lost_storage = False
        self._reported_at = 0.0
        self._confinement = browser_sandbox.current = browser_sandbox.Confinement(host)
        prebuilt.fetch, cache.MAX_BYTES = self._fetch, 32 * 2**20
        language.use(self._device.language)

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def take_rows(self, added: str, dropped: str) -> None:
        self._saves.take(json.loads(added), json.loads(dropped))
        try:
            self.shell.settings = load_settings(self._device)
        except Refusal as refusal:
            self._warnings.append(refusal)
        if self.shell.settings.language in language.LANGUAGES:
            language.use(self.shell.settings.language)

    def handle(self, text: str, upload: Any = None) -> None:
        """The request is a list: its name, and then its arguments."""
        name, *arguments = json.loads(text)
        if upload is not None:  # An empty file is falsy, but still an upload.
            self._browser.upload = (arguments.pop(), upload.to_bytes())
        with chdir(home()):  # The player's bot file is named relative to this folder.
            if name == "go":
                self._trail.head_for(*arguments)
            else:
                request = _REQUESTS[name](*arguments) if name in _REQUESTS else None
                self._frames += self._trail.follow(request)
            self._frames += self._trail.go_on(lambda: self.is_busy)
        if not self.is_busy and not any(isinstance(page, GamePage) for page in self.shell.pages):
            self._confinement.stop()

    def work(self) -> bool:
        """Runs the next task, with replies that show its progress.

        Returns False if the task waits for the confined Python, and so for `take_answer`.
        """
        with chdir(home()):
            self._tasks[0].run(self._report)
        if not self._tasks[0].done.is_set():
            return False
        self._tasks.popleft()
        self.handle('["poll"]')
        return True

    def take_answer(self, ending: str, text: str) -> None:
        self._confinement.take(ending, text)

    def changes(self) -> str:
        return json.dumps(self._saves.changes())

    def mark_stored(self, is_stored: bool) -> None:
        if is_stored:
            self._saves.mark_stored()
        elif not self._has_lost_storage:
            self._has_lost_storage = True
            warning = Refusal(
                "The browser's storage is full or switched off, so games last only until this "
                "tab closes. To keep them, export them from the history."
            )
            self._warnings.append(warning)

    def reply(self) -> None:
        download, self._browser.download = self._browser.download, None
        page = self.shell.pages[-1]
        reply = {
            "screen": as_page_data(page.screen()),
            "frames": as_page_data(self._frames),
            "events": as_page_data(page.take_events()),
            "warnings": as_page_data(list(map(language.explain, self._warnings))),
            "trail": self._trail.places(),
            "is_busy": self.is_busy,
            "settings": self.shell.settings._replace(language=language.current())._asdict(),
            "words": page_words(),
            "download": download and {"name": download[0], "text": download[1].decode()},
        }
        self._frames = []
        self._warnings.clear()
        self._host.post(json.dumps(reply))
        self._reported_at = time.monotonic()

    def _report(self) -> None:
        if time.monotonic() - self._reported_at > _REPORT_SECONDS:
            self.reply()

    def _fetch(self, archive: str) -> bytes:
        if not (data := self._host.fetch(archive)):
            raise Refusal(
                "the solution could not be fetched; connect to the network, and try again"
            )
        return bytes(data.to_bytes())
