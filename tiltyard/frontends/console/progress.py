"""Long work, with a progress line on standard error and a Ctrl-C that is obeyed at once."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from tiltyard.core.progress import Progress
from tiltyard.frontends.console.output import Output, OutputClosed
from tiltyard.frontends.console.signals import status_after
from tiltyard.session.tasks import Task, end_all_tasks, run_in_thread

T = TypeVar("T")
_QUIET_SECONDS = 0.7
_PIPE_SECONDS = 5


def run_with_progress(label: str, work: Callable[[Progress], T]) -> T:
    """A terminal gets one line that is rewritten. Anything else gets a new line now and then."""
    task, output, shown = Task(work), Output(sys.stderr), ""

    def write(text: str) -> None:
        with suppress(OutputClosed):
            output.write(text)

    try:
        try:
            run_in_thread(task)
            seconds: float = _QUIET_SECONDS
            while not task.done.wait(seconds):
                if output.is_lively:
                    shown = task.status(label)[: output.width - 1].ljust(len(shown))
                write(f"\r{shown}" if output.is_lively else task.status(label) + "\n")
                seconds = 0.1 if output.is_lively else _PIPE_SECONDS
        finally:
            write("\r" + " " * len(shown) + "\r" if shown else "")
    except KeyboardInterrupt as stop:
        end_all_tasks(status_after(stop))
        raise
    return task.result()
