"""Turns a library that is missing or broken into a message that says what to install."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tiltyard.core.errors import Refusal


@contextmanager
def needing_libraries() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:
        if library := _failed_to_load(error):
            raise _unloadable(library, error) from error
        library = (getattr(error, "name", None) or "").partition(".")[0]
        if not _is_library(library):
            raise
        raise Refusal(
            "this needs the library {library}; to install everything, run '{play} --install' or "
            "'pip install .' in Tiltyard's folder",
            library=library,
            play="py -3 play" if os.name == "nt" else "./play",
        ) from error


def _is_library(package: str) -> bool:
    return package not in ("", "tiltyard", *sys.stdlib_module_names)


def _failed_to_load(error: Exception) -> str:
    """The library whose import was under way when the error came, if any."""
    import traceback

    for frame, _line in traceback.walk_tb(error.__traceback__):
        library = frame.f_globals.get("__name__", "").partition(".")[0]
        if _is_library(library) and frame.f_code.co_name == "<module>":
            return str(library)
    return ""


def _unloadable(library: str, error: Exception) -> Refusal:
    """Says in one line why an installed library does not load."""
    cause = str(error).strip().rpartition("\n")[2]
    if sys.platform == "win32":
        return Refusal(
            "the library {library} cannot be loaded, most likely because the Microsoft Visual C++ "
            "Redistributable is not installed ({cause})",
            library=library,
            cause=cause,
        )
    return Refusal("the library {library} cannot be loaded ({cause})", library=library, cause=cause)
