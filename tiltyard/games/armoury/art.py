"""The knight in what he wears."""

from collections.abc import Iterable
from functools import cache

from tiltyard.session.sprites import Sprite, read_sprites

_LAYERS = read_sprites(__file__)


def dressed(kinds: Iterable[str]) -> Sprite:
    return _overlaid(frozenset(("man", *kinds)))


@cache
def _overlaid(names: frozenset[str]) -> Sprite:
    """Each pixel comes from the topmost layer that has one there."""
    layers = [layer for name, layer in reversed(_LAYERS.items()) if name in names]
    return tuple(
        "".join("".join(pixels).lstrip(".")[:1] or "." for pixels in zip(*rows, strict=True))
        for rows in zip(*layers, strict=True)
    )
