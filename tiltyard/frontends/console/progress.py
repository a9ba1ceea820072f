"""Long work, with a progress line on standard error and a Ctrl-C that is obeyed at once."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from tiltyard.core.progress import Progress
from tiltyard.frontends.console.output import Output, OutputClosed
from tiltyard.frontends.console.signals import status_after
from tiltyard.session.messages import progress_line
from tiltyard.session.tasks import Job, end_all_jobs

T = TypeVar("T")
_QUIET_SECONDS = 0.7
_PIPE_SECONDS = 5


def watched(label: str, work: Callable[[Progress], T]) -> T:
    meter = _Meter(label)
    try:
        job = Job(work)
        while not job.ends_within(0.1):
            meter.show(job.share)
    except KeyboardInterrupt as stop:
        meter.clear()
        end_all_jobs(status_after(stop))
        raise
    meter.clear()
    return job.future.result()


class _Meter:
    """One line that is rewritten in a terminal; a new line now and then anywhere else."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._output = Output(sys.stderr)
        self._began = time.monotonic()
        self._due = self._began + _QUIET_SECONDS
        self._shown = 0

    def show(self, share: float) -> None:
        now = time.monotonic()
        if now < self._due:
            return
        text = progress_line(self._label, share, now - self._began)
        if self._output.is_lively:
            text = text[: self._output.width - 1]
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
            self._output.write(text)
