"""Running the application without a terminal."""

import asyncio
import pkgutil
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib import import_module
from math import inf
from pathlib import Path
from unittest.mock import patch

from textual.pilot import Pilot
from textual.strip import Strip

from tiltyard.core.record import Record
from tiltyard.frontends.tui.app import TiltyardApp
from tiltyard.games import GAMES
from tiltyard.i18n import language
from tiltyard.session import gate
from tiltyard.session.page import Page, Shell
from tiltyard.session.pages.game import GamePage
from tiltyard.session.pages.watch import WatchPage
from tiltyard.store.settings import Settings

MAIN_SCENES = (
    *("hall-help", "settings", "hero-end", "review", "history", "duel-builder", "duel-watch"),
    *("duel-two-people", "cards-bet", "cards-super", "armoury-filter", "lab"),
)
"""One for each kind of screen, for the tests that are too slow to try them all."""


class Player:
    """Keys and clicks, each followed by a wait for any solving that it began."""

    def __init__(self, app: TiltyardApp, pilot: Pilot[None]) -> None:
        self.app = app
        self.pilot = pilot

    @property
    def page(self) -> Page:
        return self.app.shell.pages[-1]

    @property
    def strips(self) -> list[Strip]:
        return self.app.screen._compositor.render_strips()

    @property
    def text(self) -> str:
        return "".join(strip.text.replace("\u00a0", " ").rstrip() + "\n" for strip in self.strips)

    async def open(self, opening: Callable[[Shell], object]) -> None:
        await self.app.send(opening)
        await self.settle()

    async def play(self, record: Record) -> GamePage:
        await self.open(lambda shell: shell.play(record))
        assert isinstance(self.page, GamePage)
        return self.page

    async def press(self, *keys: str) -> None:
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def click(self, text: str) -> None:
        """Where this text last stands on the screen."""
        found = [(row.find(text), y) for y, row in enumerate(self.text.splitlines()) if text in row]
        assert found, f"{text!r} is not on the screen:\n{self.text}"
        await self.pilot.click(offset=found[-1])
        await self.settle()

    async def settle(self) -> None:
        await self.pilot.pause(0)
        async with asyncio.timeout(200):
            while self.app.shown.is_live and not isinstance(self.page, WatchPage):
                await self.pilot.pause(0.05)
        for _ in range(3):  # A new page is mounted, then laid out, then drawn at its size.
            await self.pilot.pause(0)


Scene = Callable[[Player], Awaitable[None]]
_SCENES: dict[str, Scene] = {}


def scene(function: Scene) -> Scene:
    _SCENES[function.__name__.replace("_", "-")] = function
    return function


def all_scenes() -> dict[str, Scene]:
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        import_module(f"scripts.scenes.{module.name}")
    return _SCENES


@asynccontextmanager
async def playing(
    locale: str = "en",
    size: tuple[int, int] = (80, 24),
    theme: str = "dark",
    animation: bool = False,
    reading_seconds: float = -inf,
) -> AsyncIterator[Player]:
    """A script needs no time to read a new question, unless it asks for some."""
    language.use(locale)
    app = TiltyardApp(GAMES, Settings(locale, theme, animation))
    with patch.object(gate, "READING_SECONDS", reading_seconds):
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(app, pilot)
            await player.settle()
            yield player
    app.shell.shut_down()
