"""Long work, with a progress line on standard error and a Ctrl-C that is obeyed at once."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from tiltyard.core.progress import Progress
from tiltyard.frontends.console.output import Output, OutputClosed
from tiltyard.frontends.console.signals import status_after
from tiltyard.session.tasks import Task, end_all_tasks, run_in_thread

T = TypeVar("T")
Label = str | Callable[[], str]
_QUIET_SECONDS = 0.7
_PIPE_SECONDS = 5


def run_with_progress(label: Label, work: Callable[[Progress], T]) -> T:
    show_progress(label, task := Task(work))
    return task.result()


def show_progress(label: Label, task: Task[Any]) -> None:
    """Runs the task to its end. Without threads, the line is drawn when the task reports."""
    line = _ProgressLine(label, task)
    try:
        try:
            run_in_thread(task, otherwise=line.draw_if_due)
            while not task.done.wait(max(line.due - time.monotonic(), 0)):
                line.draw_if_due()
        finally:
            line.clear()
    except KeyboardInterrupt as stop:
        end_all_tasks(status_after(stop))
        raise


class _ProgressLine:
    """A terminal gets one line that is rewritten. Anything else gets a new line now and then."""

    def __init__(self, label: Label, task: Task[Any]) -> None:
        self._label, self._task, self._output, self._shown = label, task, Output(sys.stderr), ""
        self.due = time.monotonic() + _QUIET_SECONDS

    def draw_if_due(self) -> None:
        if time.monotonic() < self.due:
            return
        label = self._label() if callable(self._label) else self._label
        output, status = self._output, self._task.status(label)
        if output.is_animated:
            self._shown = status[: output.width - 1].ljust(len(self._shown))
        self._write(f"\r{self._shown}" if output.is_animated else status + "\n")
        self.due = time.monotonic() + (0.1 if output.is_animated else _PIPE_SECONDS)

    def clear(self) -> None:
        self._write("\r" + " " * len(self._shown) + "\r" if self._shown else "")

    def _write(self, text: str) -> None:
        with suppress(OutputClosed):
            self._output.write(text)
