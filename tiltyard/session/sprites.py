"""Small pictures, as plain data."""

from collections.abc import Sequence
from pathlib import Path

Sprite = tuple[str, ...]
"""Rows of letters from the palette; a space or a dot is empty. The rows are even in number."""

# These middle tones show on the dark theme and on the light one.
PALETTE = {
    "k": "#30303a",
    "w": "#e4ddcb",
    "s": "#aab4c2",
    "d": "#667085",
    "r": "#d0453a",
    "m": "#8c2f39",
    "g": "#6aa84f",
    "e": "#3d7040",
    "y": "#e5b338",
    "o": "#d9822b",
    "b": "#8a5a33",
    "u": "#3f7ac4",
    "p": "#8e63b8",
    "f": "#e0ac86",
}


def read_sprites(module_file: str, name: str = "sprites.txt") -> dict[str, Sprite]:
    """Reads a file beside a module. Each paragraph is a comment, or an ID over a sprite's rows."""
    text = Path(module_file).with_name(name).read_text("utf-8")
    paragraphs = (one.splitlines() for one in text.split("\n\n") if not one.startswith("#"))
    return {title: tuple(rows) for title, *rows in paragraphs}


PICTURES = read_sprites(__file__)


def mirrored(picture: Sprite) -> Sprite:
    return tuple(row[::-1] for row in picture)


def recoloured(picture: Sprite, old: str, new: str) -> Sprite:
    changes = str.maketrans(old, new)
    return tuple(row.translate(changes) for row in picture)


def flashed(picture: Sprite) -> Sprite:
    """Returns the sprite as it looks at the moment of a blow."""
    return recoloured(picture, "sdgeprmubf", "rmwwwwwrrw")


def side_by_side(pictures: Sequence[Sprite], gap: str = "..") -> Sprite:
    return tuple(map(gap.join, zip(*pictures, strict=True)))
