"""A dialogue with a program, line by line. The program cannot keep us waiting or flood us."""

import os
import weakref
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from tiltyard.core.errors import Refusal
from tiltyard.sandbox.limits import MB
from tiltyard.sandbox.process import Ending, Process
from tiltyard.sandbox.streams import PolledStreams, ThreadedStreams, streams_of

T = TypeVar("T")
_TICK = 0.02  # seconds between two looks at a program that has not answered yet
_LONGEST_QUEUE = 60  # seconds for which a program may wait for a core during one answer
_ENDING_SECONDS = 1
_KEPT_BYTES = 4000
_JAVA_NOTICE = "Picked up JAVA_TOOL_OPTIONS"


class Late(Exception):
    """The program gave no answer in its time."""


class Ended(Exception):
    """The program ended without an answer, or was stopped for passing a limit."""

    def __init__(self, ending: Ending) -> None:
        self.status, self.cause = ending


class Pipe:
    """A program is charged for its CPU time and for the time that it sleeps. It is not charged
    while it waits for a core, so the machine's load does not change what it can do."""

    def __init__(self, process: Process, megabytes: int = 1) -> None:
        """`megabytes` is the most that the program may print before one answer."""
        self._process, self._streams, self._limit = process, streams_of(process), megabytes
        self._unread, self._printed, self._has_ended = b"", b"", False
        self._cpu_seconds = self._slept = 0.0
        self.close = weakref.finalize(self, _close, process, self._streams)

    @property
    def spent(self) -> float:
        """The seconds charged so far, as of the last look at the program."""
        return self._cpu_seconds + self._slept

    def measure(self) -> None:
        self._cpu_seconds = max(self._cpu_seconds, self._process.usage().cpu_seconds)

    def exchange(self, request: bytes, seconds: float, answer_in: Callable[[bytes], T | None]) -> T:
        """Sends the request, and returns the first answer that `answer_in` finds in a line.

        Raises Late or Ended. Lines without an answer are kept as the program's printed output.
        """
        streams, due, size, ticks, deadline = self._streams, monotonic() + _TICK, 0, 0, 0.0
        streams.write(request)
        while True:
            wait = due - monotonic()
            # The look comes before the read, or a program that has just answered would seem asleep.
            usage = self._process.usage() if wait <= 0 else None
            chunks = [] if self._has_line() else streams.read(max(wait, 0))
            for is_output, data in chunks:
                size += len(data)
                self._take(is_output, data)
            if size > self._limit * MB:
                flood = Refusal("it printed over {limit} MB with no answer", limit=self._limit)
                raise Ended(Ending(None, flood))
            if not streams.is_writing and (answer := self._answer(answer_in)) is not None:
                return answer
            if self._has_ended:
                raise Ended(self._process.stop(_ENDING_SECONDS))
            if usage:
                # Time is counted in ticks, so Ctrl-Z or a suspend costs the program one at most.
                used = max(usage.cpu_seconds - self._cpu_seconds, 0)
                self._cpu_seconds += used
                self._slept += 0 if usage.wants_a_core or chunks else max(_TICK - used, 0)
                deadline = deadline or self.spent + seconds
                due, ticks = monotonic() + _TICK, ticks + 1
                if self.spent >= deadline or ticks * _TICK > seconds + _LONGEST_QUEUE:
                    raise Late

    def printed(self) -> str:
        """The end of all that the program has printed besides its answers."""
        if self.close.alive:
            for _chunk in range(4):  # This takes what is already in the pipes.
                for chunk in self._streams.read(0):
                    self._take(*chunk)
        unfinished = self._unread.rpartition(b"\n")[2]
        text = (
            (self._printed + unfinished)[-_KEPT_BYTES:]
            .decode(errors="replace")
            .replace("\ufeff", "")
        )
        if self._process.folder:  # The name of a scratch folder means nothing to a reader.
            text = text.replace(self._process.folder + os.sep, "")
        lines = (line for line in text.splitlines() if not line.startswith(_JAVA_NOTICE))
        return "\n".join(lines).strip("\n")

    def _has_line(self) -> bool:
        return b"\n" in self._unread and not self._streams.is_writing

    def _take(self, is_output: bool, data: bytes) -> None:
        if not is_output:
            self._printed = self._printed[-_KEPT_BYTES:] + data
        elif data:
            self._unread += data
        else:
            self._unread += b"\n" if self._unread else b""
            self._has_ended = True

    def _answer(self, answer_in: Callable[[bytes], T | None]) -> T | None:
        start, answer = 0, None
        while answer is None and (end := self._unread.find(b"\n", start) + 1):
            if (answer := answer_in(line := self._unread[start:end])) is None:
                self._take(False, line)
            start = end
        self._unread = self._unread[start:]
        return answer


def _close(process: Process, streams: PolledStreams | ThreadedStreams) -> None:
    try:
        process.stop()
    finally:
        streams.close()
