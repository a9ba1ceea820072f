"""Small pictures, two square pixels to a character cell, drawn as large as their room allows."""

from functools import lru_cache

from textual.content import Content

from tiltyard.frontends.tui.paint import styled

Sprite = tuple[str, ...]
"""Rows of letters from the palette; a space or a dot is empty. The rows are even in number."""

# Middle tones, which show on the dark theme and on the light one.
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


def sprite(art: str) -> Sprite:
    rows = art.split()
    return tuple(row.ljust(max(map(len, rows)), ".") for row in rows)


def mirrored(picture: Sprite) -> Sprite:
    return tuple(row[::-1] for row in picture)


def recoloured(picture: Sprite, old: str, new: str) -> Sprite:
    return tuple(row.translate(str.maketrans(old, new)) for row in picture)


def fitted(picture: Sprite, width: int, height: int) -> list[Content]:
    """At the largest whole scale that fits; nothing, if even the smallest does not."""
    scale = min(width // len(picture[0]), 2 * height // len(picture))
    return list(_rows(picture, scale))


@lru_cache(maxsize=128)
def _rows(picture: Sprite, scale: int) -> tuple[Content, ...]:
    pixels = ["".join(pixel * scale for pixel in row) for row in picture for _ in range(scale)]
    return tuple(
        Content("").join(map(_cell, upper, lower)).simplify()
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )


def _cell(upper: str, lower: str) -> Content:
    top, bottom = PALETTE.get(upper), PALETTE.get(lower)
    if top and bottom:
        return styled("█", top) if top == bottom else styled("▀", f"{top} on {bottom}")
    return styled("▀", top) if top else styled("▄", bottom) if bottom else Content(" ")
