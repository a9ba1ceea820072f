"""Screens as the page gets them."""

from typing import Any

from tiltyard.i18n.lines import printable, unbroken
from tiltyard.session.screen import Field, as_json


def as_page_data(value: Any) -> Any:
    """Like `as_json`, with the control codes in names made harmless. Fields stay as typed."""
    if isinstance(value, str):
        return unbroken(printable(value))
    if not isinstance(value, list | tuple):
        return value
    if isinstance(value, Field):
        return as_json(value)
    parts = list(map(as_page_data, value))
    names = getattr(value, "_fields", None)
    return dict(zip(names, parts, strict=True)) if names else parts
