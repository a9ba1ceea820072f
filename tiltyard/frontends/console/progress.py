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
    """Runs the task to its end.

    A terminal gets one line that is rewritten. Anything else gets a new line now and then.
    """
    output, shown = Output(sys.stderr), ""
    due = time.monotonic() + _QUIET_SECONDS

    def draw_if_due() -> None:
        nonlocal shown, due
        if time.monotonic() < due:
            return
        status = task.status(label() if callable(label) else label)
        if output.is_animated:
            shown = status[: output.width - 1].ljust(len(shown))
        with suppress(OutputClosed):
            output.write(f"\r{shown}" if output.is_animated else status + "\n")
        due = time.monotonic() + (0.1 if output.is_animated else _PIPE_SECONDS)

    try:
        try:
            run_in_thread(task, otherwise=draw_if_due)
            while not task.done.wait(max(due - time.monotonic(), 0)):
                draw_if_due()
        finally:
            with suppress(OutputClosed):
                output.write("\r" + " " * len(shown) + "\r" if shown else "")
    except KeyboardInterrupt as stop:
        end_all_tasks(status_after(stop))
        raise
