"""The choices that are remembered between runs."""

import json
import os
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.store.files import KIB, blamed_on, check_version, read_bytes, write_whole
from tiltyard.store.home import home

VERSION = 1


class Settings(NamedTuple):
    language: str = ""  # If it is empty, the locale decides.
    theme: str = "dark"
    animation: bool = True
    obvious_turns: str = "usual"  # The other values are "play" and "ask".


def load_settings(fallback: Settings | None = None) -> Settings:
    """Reads the settings. Any that was never chosen comes from `fallback`, or is the default."""
    stored = _stored()
    defaults = (fallback or Settings())._asdict()
    usable = {key: stored[key] for key in defaults if type(stored.get(key)) is type(defaults[key])}
    return Settings(**defaults | usable)


def remember(**changes: object) -> None:
    """Saves the changes. A damaged or newer settings file is refused, and so left intact."""
    stored = {**_stored(), **changes, "version": VERSION}
    with blamed_on(_path()):
        os.makedirs(home(), exist_ok=True)
        write_whole(_path(), json.dumps(stored, indent=2).encode() + b"\n")


def _path() -> str:
    return os.path.join(home(), "settings.json")


def _stored() -> dict[str, Any]:
    if not os.path.exists(_path()):
        return {}
    with blamed_on(_path()):
        data = read_bytes(_path(), 64 * KIB)
        try:
            stored = json.loads(data)
        except (ValueError, RecursionError):
            stored = None
        if not isinstance(stored, dict):
            raise Refusal("the settings are damaged; move the file away to start afresh")
        check_version(stored.get("version"), VERSION)
        return stored
