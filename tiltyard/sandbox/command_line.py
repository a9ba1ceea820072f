"""Reads a command as a user wrote it. It is never given to a shell."""

import os
import re
import shlex
from contextlib import suppress

_WINDOWS_WORD = re.compile(r"""'([^']*)'(?=\s|$)|((?:"[^"]*"|[^\s"])+)""")
_LAUNCHED_ON_WINDOWS = (".exe", ".cmd", ".bat")


def words_of(text: str) -> list[str]:
    """Splits the command into words. Raises ValueError if a quote is not closed."""
    if os.name != "nt":
        with suppress(ValueError):  # The apostrophe of a name such as O'Neil opens no quote.
            return shlex.split(text)
    return windows_words(text)


def windows_words(text: str) -> list[str]:
    """A backslash is part of a path, and an apostrophe quotes only where it encloses a word."""
    if _WINDOWS_WORD.sub("", text).strip():
        raise ValueError(text)
    return [quoted or word.replace('"', "") for quoted, word in _WINDOWS_WORD.findall(text)]


def program_file(path: str) -> str | None:
    """The file that this path runs. On Windows its ending may be left out."""
    endings = (*_LAUNCHED_ON_WINDOWS, "") if os.name == "nt" else ("",)
    return next((path + ending for ending in endings if os.path.isfile(path + ending)), None)
