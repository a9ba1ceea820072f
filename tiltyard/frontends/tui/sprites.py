"""Small pictures, two square pixels to a character cell, drawn as large as their room allows."""

from functools import lru_cache

from textual.content import Content

from tiltyard.frontends.tui.paint import styled
from tiltyard.session.sprites import PALETTE, Sprite


def fitted(picture: Sprite, width: int, height: int) -> list[Content]:
    """Draws the picture at the largest whole scale that fits, or not at all if none does."""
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
