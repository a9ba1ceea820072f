"""Turns screens, views and events into JSON's own types, as the page gets them."""

from functools import lru_cache
from typing import Any

from tiltyard.i18n.lines import printable, unbroken
from tiltyard.session.screen import Field


def as_page_data(value: Any) -> Any:
    """Control codes in text are made harmless, but a field stays as it was typed."""
    if isinstance(value, str):
        return _harmless(value)
    if not isinstance(value, (list, tuple)):
        return value
    parts = value if isinstance(value, Field) else map(as_page_data, value)
    names = getattr(value, "_fields", None)
    return dict(zip(names, parts, strict=True)) if names else list(parts)


@lru_cache(maxsize=4096)  # The frames of an animation repeat nearly all of one another's text.
def _harmless(text: str) -> str:
    return unbroken(printable(text))
