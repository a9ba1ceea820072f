"""Ending the full screen in good order on a signal, or when its terminal has gone."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tiltyard.frontends.console.signals import ENDING, handled

_HUNG_UP = 129  # A program that SIGHUP has ended exits with this status.
_GRACE_SECONDS = 3


@contextmanager
def ending_with_terminal(end: Callable[[int], object]) -> Iterator[None]:
    """Calls `end` with an exit status if a signal comes, or if the terminal closes."""
    is_over = threading.Event()

    def watch() -> None:
        # The terminal is polled, as `nohup` hides SIGHUP and Textual would read on for ever.
        while os.isatty(0):
            if is_over.wait(0.2):
                return
        with open(os.devnull, "r+b") as nowhere:
            for descriptor in (0, 1, 2):
                os.dup2(nowhere.fileno(), descriptor)
        end(_HUNG_UP)
        if not is_over.wait(_GRACE_SECONDS):  # Textual is stuck, and all moves are saved.
            os._exit(_HUNG_UP)

    try:
        with handled([signal.SIGINT, *ENDING], lambda number: end(128 + number)):
            threading.Thread(target=watch, daemon=True).start()
            yield
    finally:
        is_over.set()
