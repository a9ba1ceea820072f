"""Turns screens, views and events into JSON's own types, as the page gets them."""

from functools import lru_cache
from typing import Any

from tiltyard.i18n.lines import printable, unbroken
from tiltyard.session.screen import Field


def as_page_data(whole: Any) -> Any:
    """Control codes in text are made harmless, but a field stays as it was typed."""
    done: dict[int, Any] = {}  # A screen shares parts with its view, and a frame with the next.

    def plain(value: Any) -> Any:
        if isinstance(value, str):
            return _harmless(value)
        if not isinstance(value, (list, tuple)):
            return value
        if id(value) not in done:
            parts = value if isinstance(value, Field) else map(plain, value)
            names = getattr(value, "_fields", None)
            done[id(value)] = dict(zip(names, parts, strict=True)) if names else list(parts)
        return done[id(value)]

    return plain(whole)


@lru_cache(maxsize=4096)  # Each screen repeats most of the last one's text.
def _harmless(text: str) -> str:
    return unbroken(printable(text))
