"""Works out every screen of the lessons, so that a newcomer can play them while Python loads."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tiltyard.core.record import Record
from tiltyard.frontends.web.plain import as_page_data
from tiltyard.i18n import language
from tiltyard.session.browser import Browser
from tiltyard.session.pages.hall import Doors
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose, Frame, Screen
from tiltyard.session.spec import Games
from tiltyard.store.mirror import Mirror
from tiltyard.store.settings import Settings

_AGAIN, _NEXT = "again", "next"  # These stand in a tree for its own root, and for the next one's.


@contextmanager
def newcomer(games: Games, code: str, doors: Doors | None = None) -> Iterator[Navigator]:
    """The application as a first visit finds it, in one language. It has saves of its own."""
    before, shell = (
        language.current(),
        Navigator(games, Settings(), print, browser=Browser(), doors=doors),
    )
    language.use(code)
    with TemporaryDirectory() as folder:
        shell.saves = Mirror(print)
        shell.saves.path = str(Path(folder, "games"))
        try:
            yield shell
        finally:
            shell.shut_down()
            language.use(before)


def write_lessons(folder: Path, games: Games) -> int:
    """Returns the number of lessons."""
    number = 0
    for code in language.LANGUAGES:
        with newcomer(games, code) as shell:
            for spec in games.values():
                for number in spec.lessons(shell.saves):
                    tree = _tree(shell, spec.lesson(number), ())
                    text = json.dumps(tree, ensure_ascii=False, separators=(",", ":"))
                    (folder / f"lesson-{number}.{code}.json").write_bytes(text.encode())
    return number


def _tree(shell: Navigator, lesson: Record, keys: tuple[str, ...]) -> dict[str, Any]:
    """What these keys lead to, with a branch for each key that makes a move there."""
    shell.to_hall()
    frames: list[Frame] = shell.handle(lambda shell: shell.play(lesson))
    for key in keys:
        shell.pages[-1].take_events()
        frames = shell.handle(Choose(key))
    screen, events = _for_any_try(shell.pages[-1].screen()), shell.pages[-1].take_events()
    branches: dict[str, object] = dict.fromkeys(("N", "enter") if screen.ending else (), _NEXT)
    for one in screen.choices:
        if one.move and not (one.disabled_reason or one.is_grave or one.key == "enter"):
            is_again = one.move == _AGAIN
            branches[one.key] = _AGAIN if is_again else _tree(shell, lesson, (*keys, one.key))
    frames = [one._replace(screen=_for_any_try(one.screen)) for one in frames]
    shown = {"screen": screen, "frames": frames, "events": events}
    return {name: as_page_data(part) for name, part in shown.items()} | {"branches": branches}


def _for_any_try(screen: Screen) -> Screen:
    """Leaves out the heading, which counts the tries."""
    return screen._replace(subtitle="")
