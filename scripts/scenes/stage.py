"""Running the application without a terminal."""

import asyncio
import pkgutil
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from textual.pilot import Pilot
from textual.strip import Strip

from tiltyard.frontends.tui.app import TiltyardApp
from tiltyard.frontends.tui.page import Page
from tiltyard.frontends.tui.waiting import WaitingPage
from tiltyard.i18n import language
from tiltyard.store.settings import Settings


class Player:
    """Keys and clicks, each followed by a wait for any solving that it began."""

    def __init__(self, app: TiltyardApp, pilot: Pilot[None]) -> None:
        self.app = app
        self.pilot = pilot

    @property
    def page(self) -> Page:
        assert isinstance(self.app.screen, Page)
        return self.app.screen

    @property
    def strips(self) -> list[Strip]:
        return self.app.screen._compositor.render_strips()

    @property
    def text(self) -> str:
        return "".join(strip.text.replace("\u00a0", " ").rstrip() + "\n" for strip in self.strips)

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
            while isinstance(self.app.screen, WaitingPage) or self._is_busy():
                await self.pilot.pause(0.05)
        for _ in range(3):  # A new page is mounted, then laid out, then drawn at its size.
            await self.pilot.pause(0)

    def _is_busy(self) -> bool:
        """Any widget that solves in the background says so in `is_busy`."""
        nodes = self.app.screen.walk_children(with_self=True)
        return any(getattr(node, "is_busy", False) for node in nodes)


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
    tongue: str = "en",
    size: tuple[int, int] = (80, 24),
    theme: str = "dark",
    animation: bool = False,
) -> AsyncIterator[Player]:
    language.use(tongue)
    app = TiltyardApp(Settings(tongue, theme, animation))
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player
    app.games.saves.close()
