"""Ending the full screen in good order on a signal, or when its terminal has gone."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from tiltyard.frontends.console.signals import ENDING, handled

_HUNG_UP = 129  # the status of SIGHUP
_GRACE_SECONDS = 3


@contextmanager
def ending_with_terminal(end: Callable[[int], object]) -> Iterator[None]:
    """`end` is given the exit status."""
    is_over = threading.Event()

    def watch() -> None:
        # No SIGHUP comes under `nohup`, and Textual would read the closed terminal for ever.
        while os.isatty(0):
            if is_over.wait(0.2):
                return
        with open(os.devnull, "r+b") as nowhere:
            for descriptor in (0, 1, 2):
                os.dup2(nowhere.fileno(), descriptor)
        end(_HUNG_UP)
        if not is_over.wait(_GRACE_SECONDS):  # Its output is stuck. Every move is already saved.
            os._exit(_HUNG_UP)

    with ExitStack() as stack:
        stack.callback(is_over.set)
        for number in (signal.SIGINT, *ENDING):
            stack.enter_context(handled(number, lambda number: end(128 + number)))
        threading.Thread(target=watch, daemon=True).start()
        yield
