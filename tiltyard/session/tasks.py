"""Long work with progress. A terminal runs it in a thread; a browser, which has none, inline.

A compiler or a kernel cannot be interrupted safely, so cancelled work stops at its next report
of progress.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tiltyard.bots.browser_sandbox import Unanswered
from tiltyard.core.progress import Cancelled, Progress
from tiltyard.i18n.language import _

T = TypeVar("T")
_running: set["Task[Any]"] = set()


class Task(Generic[T]):
    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.share = 0.0
        self.done = threading.Event()
        self._work = work
        self._error: BaseException | None = None
        self._is_cancelled = False
        self._began = time.monotonic()

    def run(self, on_report: Callable[[], object] = lambda: None) -> None:
        """`on_report` lets a runner without threads show the progress, or cancel the task.

        Work that waits for the browser's confined Python leaves the task undone, to be run again.
        """

        def report(share: float) -> None:
            self.share = max(self.share, min(share, 1))
            on_report()
            if self._is_cancelled:
                raise Cancelled

        try:
            self._result = self._work(report)
        except Unanswered:
            return
        except BaseException as error:  # `result` raises it again, in the thread that is waiting.
            self._error = error
        _running.discard(self)
        self.done.set()

    def result(self) -> T:
        """Returns what the finished work returned, or raises what it raised."""
        if self._error:
            raise self._error
        return self._result

    def cancel(self) -> None:
        self._is_cancelled = True

    def status(self, label: str) -> str:
        line = _("{label}: {percent}%, {seconds} s")
        if not self.share:
            line = _("{label}: {seconds} s, getting ready (longest on a first run)")
        seconds = int(time.monotonic() - self._began)
        return line.format(label=label, percent=int(100 * self.share), seconds=seconds)


TaskRunner = Callable[[Task[Any]], object]


def run_in_thread(task: Task[Any], otherwise: Callable[[], object] = lambda: None) -> None:
    """Starts the task in a thread. If that fails, it runs here, calling `otherwise` as it goes."""
    _running.add(task)
    try:
        threading.Thread(target=task.run, daemon=True).start()
    except RuntimeError:
        task.run(otherwise)


def end_all_tasks(status: int) -> None:
    """Cancels the running tasks and waits a moment. If one will not stop, it ends the process.

    Python cannot shut down under a running compiler. Whatever a task writes appears whole or not
    at all, so nothing is damaged.
    """
    if not (tasks := list(_running)):
        return
    import multiprocessing

    from tiltyard.sandbox.lifeline import exit_now

    for task in tasks:
        task.cancel()
    # A task that waits for its workers ends as soon as they do, and tidies up after them.
    deadline = time.monotonic() + (3 if multiprocessing.active_children() else 0.5)
    with suppress(KeyboardInterrupt):
        while time.monotonic() < deadline:
            for child in multiprocessing.active_children():
                child.terminate()
            if all(task.done.wait(0.05) for task in tasks):
                return
    exit_now(status)
