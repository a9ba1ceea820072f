"""Long work, with a progress line on standard error and a Ctrl-C that is obeyed at once.

The work runs in a thread. A compiler or a kernel cannot be interrupted safely, so the main thread
stays free to hear Ctrl-C, and tells the work to stop at its next report of progress.
"""

import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import TypeVar

from tiltyard.console.screen import OutputClosed, Screen
from tiltyard.core.progress import Cancelled, Progress
from tiltyard.text.common import progress_line

T = TypeVar("T")
_QUIET_SECONDS = 0.7
_PIPE_SECONDS = 5


def watched(label: str, work: Callable[[Progress], T]) -> T:
    future: Future[T] = Future()
    cancelled = threading.Event()
    meter = _Meter(label)

    def progress(share: float) -> None:
        if cancelled.is_set():
            raise Cancelled
        meter.share = max(meter.share, min(share, 1))

    def run() -> None:
        try:
            future.set_result(work(progress))
        except BaseException as error:
            future.set_exception(error)

    worker = threading.Thread(target=run, daemon=True)
    try:
        worker.start()
        while worker.is_alive():
            worker.join(0.1)
            meter.show()
    except KeyboardInterrupt:
        cancelled.set()
        meter.clear()
        _see_off(future)
        raise
    finally:
        meter.clear()
    return future.result()


def _see_off(future: "Future[T]") -> None:
    """Give cancelled work a moment. A compiler will not stop, and Python cannot shut down under
    it, so the process then simply ends: whatever it writes appears whole or not at all."""
    import multiprocessing

    with suppress(KeyboardInterrupt):
        wait([future], timeout=10 if multiprocessing.active_children() else 0.5)
    if not future.done():
        for child in multiprocessing.active_children():
            child.terminate()
        os._exit(130)


class _Meter:
    """One line that is rewritten in a terminal; a new line now and then anywhere else."""

    def __init__(self, label: str) -> None:
        self.share = 0.0
        self._label = label
        self._screen = Screen(sys.stderr)
        self._began = time.monotonic()
        self._due = self._began + _QUIET_SECONDS
        self._shown = 0

    def show(self) -> None:
        now = time.monotonic()
        if now < self._due:
            return
        text = progress_line(self._label, self.share, now - self._began)
        if self._screen.is_lively:
            text = text[: self._screen.width - 1]
            self._write("\r" + text.ljust(self._shown))
            self._shown = len(text)
        else:
            self._write(text + "\n")
            self._due = now + _PIPE_SECONDS

    def clear(self) -> None:
        if self._shown:
            self._write("\r" + " " * self._shown + "\r")
            self._shown = 0

    def _write(self, text: str) -> None:
        with suppress(OutputClosed):
            self._screen.write(text)
