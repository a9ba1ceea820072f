"""The games need only the standard library. What needs more must say so when it is missing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tiltyard.core.errors import Refusal

_LIBRARIES = {
    "charset_normalizer",
    "numpy",
    "highspy",
    "numba",
    "joblib",
    "psutil",
    "cmaes",
    "matplotlib",
    "jinja2",
    "markupsafe",
    "docx",
    "lxml",
    "openpyxl",
    "textual",
}


@contextmanager
def needing_libraries() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:
        if library := _failed_to_load(error):
            raise _unloadable(library, error) from error
        library = (getattr(error, "name", None) or "").partition(".")[0]
        if library not in _LIBRARIES:
            raise
        raise Refusal(
            "this needs the library {library}; to install everything, run '{play} --install' or "
            "'pip install .' in Tiltyard's folder",
            library=library,
            play="py -3 play" if os.name == "nt" else "./play",
        ) from error


def _failed_to_load(error: Exception) -> str:
    """The library whose import was under way when the error came, if any."""
    import traceback

    for frame, _line in traceback.walk_tb(error.__traceback__):
        library = frame.f_globals.get("__name__", "").partition(".")[0]
        if library in _LIBRARIES and frame.f_code.co_name == "<module>":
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
