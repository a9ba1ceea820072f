"""What the page has before Python has loaded: the hall, the lessons, the manifest and icons."""

import base64
import hashlib
import html
import json
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

from tiltyard.core.record import Record
from tiltyard.frontends.web.plain import as_page_data
from tiltyard.frontends.web.site.node import CLIENT
from tiltyard.frontends.web.words import page_words
from tiltyard.i18n import language
from tiltyard.session.browser import Browser
from tiltyard.session.page import MenuEntry
from tiltyard.session.pages.hall import Doors, HallPage
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose, Frame
from tiltyard.session.spec import Games
from tiltyard.session.sprites import PALETTE, PICTURES
from tiltyard.store.mirror import Mirror
from tiltyard.store.settings import Settings

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{guard}'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'; "
    "frame-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_BACKGROUND = "#1a1622"
_ICON_SIZES = (192, 512)
_ICON_CELLS = 24  # The margin lets a phone cut the icon to its own shape.
_AGAIN, _NEXT = "again", "next"  # These stand in a tree for its own root, and for the next one's.


class ReturningHall(HallPage):
    """The hall of a player who has saves that cannot be read yet."""

    def lead(self) -> MenuEntry:
        return MenuEntry("continue", language._("Continue"), "", (), print)


def write_shell(site: Path, games: Games, doors: Doors, facts: dict[str, Any]) -> None:
    """`facts` go into the page's boot data, which boot.ts describes."""
    editions = {code: _edition(games, doors, code) for code in language.LANGUAGES}
    # A host serves one page to all, so whatever is not drawn by a script is in every language.
    words = {
        key: " · ".join(one["words"][key] for one in editions.values())
        for key in ("name", "about", "no_script")
    }
    oldest = json.loads((CLIENT / "browsers.json").read_bytes())
    obstacles = {
        key: "".join(
            f'<p lang="{code}">{html.escape(one["words"][key].format_map(oldest))}</p>'
            for code, one in editions.items()
        )
        for key in ("from_folder", "too_old", "not_loaded")
    }
    guard = (site / "guard.js").read_text(encoding="utf-8")
    (site / "guard.js").unlink()
    digest = base64.b64encode(hashlib.sha256(guard.encode()).digest()).decode()
    boot = {"editions": editions, **facts}
    page = Template((site / "index.html").read_text(encoding="utf-8")).substitute(
        {key: html.escape(text) for key, text in words.items()} | obstacles,
        guard=guard,
        policy=POLICY.format(guard=digest),
        boot=json.dumps(boot, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    (site / "index.html").write_bytes(page.encode())
    (site / "manifest.webmanifest").write_text(json.dumps(_manifest(words)))
    for size in _ICON_SIZES:
        (site / f"icon-{size}.png").write_bytes(_icon(size))


def _edition(games: Games, doors: Doors, code: str) -> dict[str, Any]:
    with newcomer(games, code, doors) as shell:
        halls = {
            "hall": shell.pages[0].screen(),
            "returning": ReturningHall(shell, games, doors).screen(),
        }
        return {name: as_page_data(one) for name, one in halls.items()} | {"words": page_words()}


@contextmanager
def newcomer(games: Games, code: str, doors: Doors | None = None) -> Iterator[Navigator]:
    """The application as a first visit finds it, in one language. It has saves of its own."""
    before = language.current()
    shell = Navigator(games, Settings(), print, browser=Browser(), doors=doors)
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
    """Writes every screen of each lesson, to play while Python loads. Returns their number."""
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
    # The subtitle counts the tries, and is left out so that one tree serves for all of them.
    screen, events = shell.pages[-1].screen()._replace(subtitle=""), shell.pages[-1].take_events()
    branches: dict[str, object] = dict.fromkeys(("N", "enter") if screen.ending else (), _NEXT)
    for one in screen.choices:
        if one.move and not (one.disabled_reason or one.is_grave or one.key == "enter"):
            is_again = one.move == _AGAIN
            branches[one.key] = _AGAIN if is_again else _tree(shell, lesson, (*keys, one.key))
    frames = [one._replace(screen=one.screen._replace(subtitle="")) for one in frames]
    shown = {"screen": screen, "frames": frames, "events": events}
    return {name: as_page_data(part) for name, part in shown.items()} | {"branches": branches}


def _manifest(words: dict[str, str]) -> dict[str, Any]:
    return {
        "name": words["name"],
        "short_name": words["name"].partition(" ")[0],
        "description": words["about"],
        "start_url": ".",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": [
            {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
            for n in _ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }


def _icon(size: int) -> bytes:
    """The knight as a PNG file."""
    margin = [""] * ((_ICON_CELLS - len(PICTURES["knight"])) // 2)
    rows = [row.center(_ICON_CELLS) for row in (*margin, *PICTURES["knight"], *margin)]
    cells = [at * _ICON_CELLS // size for at in range(size)]
    lines = [
        bytes.fromhex("00" + "".join(PALETTE.get(row[x], _BACKGROUND)[1:] for x in cells))
        for row in rows
    ]
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(lines[y] for y in cells)),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks
    )
