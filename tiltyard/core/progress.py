"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is told the share done, from 0 to 1. It stops the work by raising."""


class Cancelled(BaseException):
    """Raised through work that is no longer wanted. Like Ctrl-C, it is not an error to handle."""


def unwatched(_share: float) -> None:
    pass


def part(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a step that takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))
