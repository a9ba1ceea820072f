"""What the page has before Python has loaded: the hall, the app's manifest and its icons."""

import base64
import hashlib
import html
import json
import struct
import zlib
from pathlib import Path
from string import Template
from typing import Any

from tiltyard.frontends.web.plain import as_page_data
from tiltyard.frontends.web.site.lessons import newcomer
from tiltyard.frontends.web.site.node import CLIENT
from tiltyard.frontends.web.words import page_words
from tiltyard.i18n import language
from tiltyard.session.page import MenuEntry
from tiltyard.session.pages.hall import Doors, HallPage
from tiltyard.session.spec import Games
from tiltyard.session.sprites import PALETTE, PICTURES

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{guard}'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'; "
    "frame-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_BACKGROUND = "#1a1622"
_ICON_SIZES = (192, 512)
_ICON_CELLS = 24  # The margin lets a phone cut the icon to its own shape.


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
    boot = {"editions": editions, **facts}
    page = Template((site / "index.html").read_text(encoding="utf-8")).substitute(
        {key: html.escape(text) for key, text in words.items()} | obstacles,
        guard=guard,
        policy=POLICY.format(
            guard=base64.b64encode(hashlib.sha256(guard.encode()).digest()).decode()
        ),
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
