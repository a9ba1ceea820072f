"""The games need only the standard library. What needs more must say so when it is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from tiltyard.core.errors import Refusal

_LIBRARIES = {"numpy", "numba", "llvmlite", "scipy", "joblib", "matplotlib", "jinja2", "textual"}


@contextmanager
def needing_libraries() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        library = (error.name or "").partition(".")[0]
        if library not in _LIBRARIES:
            raise
        raise Refusal(
            "this needs the library {library}; to install everything, run ./play or "
            "'pip install .' in Tiltyard's folder",
            library=library,
        ) from error
