"""Pictures of the real screens. With no arguments it makes the manual's again:

python -m scripts.screenshots [--size 120x40] [--theme light] [--out FOLDER] [SCENE.LANG ...]
"""

import argparse
import asyncio
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont
from textual.strip import Strip

from scripts.scenes.stage import all_scenes, playing

IN_THE_MANUAL = (
    "hall.en",
    "hero-coach.en",
    "duel.en",
    "cards.en",
    "review.en",
    "saga.en",
    "saga-duel.en",
)
CELL_WIDTH, CELL_HEIGHT = 9, 18
_FONTS = Path(matplotlib.get_data_path(), "fonts/ttf")
# These are drawn as rectangles, which leave no seams.
_BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 2)}


def picture(strips: Sequence[Strip]) -> Image.Image:
    fonts = {
        (bold, italic): ImageFont.truetype(_FONTS / f"DejaVuSansMono{suffix}.ttf", 15)
        for bold, italic, suffix in (
            (False, False, ""),
            (True, False, "-Bold"),
            (False, True, "-Oblique"),
            (True, True, "-BoldOblique"),
        )
    }
    image = Image.new("RGB", (strips[0].cell_length * CELL_WIDTH, len(strips) * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    for row, strip in enumerate(strips):
        cells = [(character, style) for text, style, _ in strip for character in text]
        for column, (character, style) in enumerate(cells):
            if style is None:
                continue
            ink, paper = (
                one.get_truecolor().hex if one else "#000" for one in (style.color, style.bgcolor)
            )
            if style.reverse:
                ink, paper = paper, ink
            x, y = column * CELL_WIDTH, row * CELL_HEIGHT
            pen.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), paper)
            if character in _BLOCKS:
                top, bottom = (y + half * CELL_HEIGHT // 2 for half in _BLOCKS[character])
                pen.rectangle((x, top, x + CELL_WIDTH - 1, bottom - 1), ink)
            else:
                pen.text((x, y), character, ink, fonts[bool(style.bold), bool(style.italic)])
    return image


async def _take(shot: str, size: tuple[int, int], theme: str) -> Image.Image:
    name, _, locale = shot.partition(".")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILTYARD_HOME"] = home
        async with playing(locale or "en", size, theme) as player:
            await all_scenes()[name](player)
            return picture(player.strips)


def main() -> None:
    root = Path(__file__).resolve().parent.parent
    os.environ.setdefault("NUMBA_CACHE_DIR", str(root / ".pytest_cache/compiled"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shots", nargs="*", default=IN_THE_MANUAL)
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--theme", default="dark")
    parser.add_argument("--out", type=Path, default=root / "docs/images")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    arguments.out.mkdir(parents=True, exist_ok=True)
    for shot in arguments.shots:
        image = asyncio.run(_take(shot, (width, height), arguments.theme))
        image.save(arguments.out / f"{shot}.png", optimize=True)


if __name__ == "__main__":
    main()
