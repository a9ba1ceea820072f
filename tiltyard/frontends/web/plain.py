"""Turns screens, views and events into JSON's own types, as the page gets them."""

from functools import lru_cache
from typing import Any

from tiltyard.i18n.lines import printable, unbroken
from tiltyard.session.screen import Field

NOT_SENT = ("sprite", "small_sprite", "route")
"""Only a terminal draws these fields. The page has pictures and a map of its own."""


def as_page_data(whole: Any) -> Any:
    """Control codes in text are made harmless, but a field stays as it was typed."""
    done: dict[int, Any] = {}  # A screen shares parts with its view, and a frame with the next.

    def plain(value: Any) -> Any:
        if isinstance(value, str):
            return _harmless(value)
        if not isinstance(value, (list, tuple)):
            return value
        if id(value) not in done:
            done[id(value)] = named(value) if hasattr(value, "_fields") else list(map(plain, value))
        return done[id(value)]

    def named(value: Any) -> Any:
        if isinstance(value, Field):
            return value._asdict()
        pairs = zip(value._fields, value, strict=True)
        return {name: plain(part) for name, part in pairs if name not in NOT_SENT}

    return plain(whole)


@lru_cache(maxsize=4096)  # Each screen repeats most of the last one's text.
def _harmless(text: str) -> str:
    return unbroken(printable(text))
