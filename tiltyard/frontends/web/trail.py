"""The open pages as plain data, which the browser's history keeps for Back, Forward and reload.

A game is found again by its identity, a link by its text, and any other page by the key that
opened it. What the player has set on a page is kept beside that.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from tiltyard.session.page import Page, Shell
from tiltyard.session.pages.game import GamePage
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.pages.replay import ReplayPage
from tiltyard.session.screen import Choose, Frame, Request
from tiltyard.store.mirror import Mirror
from tiltyard.store.record_file import from_json, to_json

Place = dict[str, Any]
_CHANGING = dict.fromkeys(("coach", "set", "record"))  # These change while a page stays open.


class Trail:
    def __init__(self, shell: Navigator, saves: Mirror) -> None:
        self._shell, self._saves = shell, saves
        self._opened: list[tuple[Page, Place]] = []  # These pages are open above the hall.
        self._ahead: list[Place] = []  # These are still to be opened.

    def places(self) -> list[Place]:
        return [
            (_game_place(page) or place) | {"set": page.remembered()}
            for page, place in self._opened
        ]

    def follow(self, request: Request) -> list[Frame]:
        if not isinstance(request, Choose):
            return self._handle(request, None)
        return self._handle(request, {"key": request.key, "cursor": self._shell.pages[-1].cursor})

    def head_for(self, places: list[Place]) -> None:
        """Closes the pages that are not on the way. `go_on` opens the others."""
        shared = 0
        for ours, theirs in zip(self.places(), places, strict=False):
            if ours | _CHANGING != theirs | _CHANGING:
                break
            shared += 1
        for _page in self._opened[shared:]:
            self._shell.close()
        self._opened, self._ahead = self._opened[:shared], places[shared:]

    def go_on(self, must_wait: Callable[[], bool]) -> list[Frame]:
        frames: list[Frame] = []
        while self._ahead and not must_wait():
            place, depth = self._ahead.pop(0), len(self._opened)
            frames = self._handle(partial(self._open, place), place)
            if len(self._opened) <= depth:
                self._ahead = []
        return frames

    def _open(self, place: Place, shell: Shell) -> None:
        if "link" in place:
            from tiltyard.session.pages.sharing import LinkPage

            shell.open(LinkPage(shell, self._shell.games, place["link"]))
        elif "game" in place:
            if game_id := self._saves.find(place["game"]):
                record = self._saves.load(game_id)
                self._shell.play(record, place["coach"], game_id, place.get("set"))
            elif place.get("record"):
                shell.play(from_json(place["record"]), place["coach"])
        else:
            self._shell.pages[-1].point(place["cursor"])
            self._shell.pages[-1].choose(place["key"])
            # An older version of the site may have kept something else for this page.
            with suppress(LookupError, TypeError, ValueError):
                self._shell.pages[-1].restore(place["set"])

    def _handle(
        self, request: Request | Callable[[Shell], object], how: Place | None
    ) -> list[Frame]:
        """`how` says how to open a new page again. A page that replaces another takes its place."""
        frames, before = self._shell.handle(request), self._opened
        self._opened = [
            (page, before[depth][1] if depth < len(before) else how or {})
            for depth, page in enumerate(self._shell.pages[1:])
        ]
        return frames


def _game_place(page: Page) -> Place | None:
    if not isinstance(page, GamePage) or isinstance(page, ReplayPage):
        return None
    record = page.session.record
    place = {"game": record.identity, "coach": page.coach.is_shown}
    # Before its first move a game is not among the saves, so its place holds it.
    return place if page.session.is_begun else place | {"record": to_json(record)}
