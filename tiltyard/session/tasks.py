"""Long work in a thread of its own, so that a front end can show progress and stay alive.

A compiler or a kernel cannot be interrupted safely, so cancelled work stops at its next report
of progress.
"""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tiltyard.core.progress import Cancelled, Progress

T = TypeVar("T")
_running: set["Job[Any]"] = set()


class Job(Generic[T]):
    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.share = 0.0
        self.future: Future[T] = Future()
        self._cancelled = False
        self._began = time.monotonic()
        _running.add(self)
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def ends_within(self, seconds: float) -> bool:
        return bool(wait([self.future], seconds).done)

    def cancel(self) -> None:
        self._cancelled = True

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise Cancelled
        self.share = max(self.share, min(share, 1))

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self.future.set_result(work(self._report))
        except BaseException as error:
            self.future.set_exception(error)
        finally:
            _running.discard(self)


def end_all_jobs(status: int) -> None:
    """Cancel them, and give them a moment. A compiler will not stop, and Python cannot shut down
    under it, so the process then simply ends: whatever it writes appears whole or not at all."""
    if not (jobs := list(_running)):
        return
    import multiprocessing

    for job in jobs:
        job.cancel()
    # A job that waits for its workers ends as soon as they do, and tidies up after them.
    deadline = time.monotonic() + (3 if multiprocessing.active_children() else 0.5)
    with suppress(KeyboardInterrupt):
        while time.monotonic() < deadline:
            for child in multiprocessing.active_children():
                child.terminate()
            if all(job.ends_within(0.05) for job in jobs):
                return
    os._exit(status)
