"""Where saved data lives."""

import os
import sys


def home() -> str:
    if chosen := os.environ.get("TILTYARD_HOME"):
        return os.path.expanduser(chosen)
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = "~/Library/Application Support"
    else:
        base = os.path.expanduser(os.environ.get("XDG_DATA_HOME", ""))
        if not os.path.isabs(base):  # The XDG specification says to ignore a relative path.
            base = "~/.local/share"
    return os.path.join(os.path.expanduser(base), "tiltyard")


def cache_folder() -> str:
    """The folder for files that can all be made again."""
    return os.path.join(home(), "cache")
