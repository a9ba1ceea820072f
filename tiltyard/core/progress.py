"""Progress reports and cancellation for long work."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""A callback that gets the share done, from 0 to 1. It may stop the work by raising."""

Work = Callable[[Progress], object]


class Cancelled(BaseException):
    """Stops work that is no longer wanted. Like Ctrl-C, it is not an error to handle."""


def unwatched(_share: float) -> None:
    pass


def part(progress: Progress, start: float, end: float) -> Progress:
    """Returns the callback for a step that covers `start` to `end` of the whole work."""
    return lambda share: progress(start + share * (end - start))
