"""A dialogue with a program, line by line. The program cannot keep us waiting or flood us."""

import os
import selectors
import sys
import weakref
from collections.abc import Callable
from contextlib import ExitStack, suppress
from time import monotonic
from typing import TypeVar

from tiltyard.core.errors import Refusal
from tiltyard.sandbox.limits import MB
from tiltyard.sandbox.process import Ended, Process

T = TypeVar("T")
_TICK = 0.02  # A program that has not answered yet is looked at again after so many seconds.
_GLANCE = 0.001 if sys.platform == "linux" else _TICK  # Only Linux tells for sure who is asleep.
_LONGEST_QUEUE = 60  # A program may wait so many seconds for a core during one answer.
_ENDING_SECONDS = 1
_CHUNK_BYTES = 2**16
_KEPT_BYTES = 4000
_JAVA_NOTICE = "Picked up JAVA_TOOL_OPTIONS"


class Late(Exception):
    """The program gave no answer in its time."""


class Program:
    """A program is charged for its CPU time and for the time that it sleeps. It is not charged
    while it waits for a core, so the machine's load does not change what it can do."""

    megabytes = 1  # It may print so much before one answer.

    def __init__(
        self,
        process: Process,
        usage_of: Callable[[int], tuple[float, bool]] = lambda _pid: (0, False),
        folder: str = "",
        tidy_up: Callable[[], None] = lambda: None,
    ) -> None:
        """Without `usage_of`, all the time that passes is charged. `tidy_up` follows the close."""
        self._process, self._usage_of, self.folder = process, usage_of, folder
        self._unsent = self._printed = b""
        self._unread = bytearray()  # A flood is added to it piece by piece, without copying it all.
        self.spent = self._cpu_seconds = 0.0  # `spent` is the seconds charged at the last look.
        endings = ExitStack()
        endings.callback(tidy_up)
        self._input, self._output, *self._errors = map(endings.enter_context, process.pipes)
        self._selector = endings.enter_context(selectors.DefaultSelector())
        for pipe in (self._output, *self._errors):
            self._selector.register(pipe, selectors.EVENT_READ, pipe)
        self._has_ended = False
        endings.callback(process.stop, 0)
        self.close = weakref.finalize(self, endings.close)

    def exchange(
        self,
        request: bytes,
        seconds: float,
        answer_in: Callable[[bytes], T | None],
        when_asleep: bytes = b"",
    ) -> T:
        """Sends the request, and returns the first answer that `answer_in` finds in a line.

        Raises Late or Ended. Lines without an answer are kept as the program's printed output.
        A program that has fallen asleep is taken to have printed `when_asleep`, if that is given.
        """
        due, size, ticks, deadline = monotonic() + _TICK, 0, 0, 0.0
        self._write(request)
        while True:
            wait = due - monotonic()
            if when_asleep and not self._has_ended and b"\n" not in self._unread:
                wait = min(wait, _GLANCE)
                if not self._usage_of(self._process.pid)[1] and not self._read(wait):
                    self._unread += b"" if self._has_ended else when_asleep
                    wait = _GLANCE
            # The look comes before the read, or a program that has just answered would seem asleep.
            slept = self.look() if wait <= 0 else None
            has_line = b"\n" in self._unread and not self._unsent
            size += (new := 0 if has_line or self._has_ended else self._read(wait))
            if size > self.megabytes * MB:
                flood = Refusal("it printed over {limit} MB with no answer", limit=self.megabytes)
                raise Ended(None, flood)
            if not self._unsent and (answer := self._answer(answer_in)) is not None:
                return answer
            if self._has_ended:
                raise self._process.stop(_ENDING_SECONDS)
            if slept is not None:
                # Time is counted in ticks, so Ctrl-Z or a suspend costs the program one at most.
                self.spent += 0 if new else slept
                deadline = deadline or self.spent + seconds
                due, ticks = monotonic() + _TICK, ticks + 1
                if self.spent >= deadline or ticks * _TICK > seconds + _LONGEST_QUEUE:
                    raise Late

    def look(self) -> float:
        """Charges the CPU time used since the last look. Returns how long it slept in this tick."""
        cpu_seconds, wants_a_core = self._usage_of(self._process.pid)
        used = max(cpu_seconds - self._cpu_seconds, 0)
        self._cpu_seconds += used
        self.spent += used
        return 0 if wants_a_core else max(_TICK - used, 0)

    def printed(self) -> str:
        """The end of all that the program has printed besides its answers."""
        for _chunk in range(4):  # This takes what is already in the pipes.
            if self._selector.get_map():
                self._read(0)
        printed = self._printed + self._unread.rpartition(b"\n")[2]
        text = printed[-_KEPT_BYTES:].decode(errors="replace").replace("\ufeff", "")
        if self.folder:  # The name of a scratch folder means nothing to a reader.
            text = text.replace(self.folder + os.sep, "")
        lines = (line for line in text.splitlines() if not line.startswith(_JAVA_NOTICE))
        return "\n".join(lines).strip("\n")

    def _write(self, data: bytes) -> None:
        """Sends as much as fits into the pipe. The rest is sent during `_read`."""
        self._unsent += data
        try:
            self._unsent = self._unsent[self._input.write(self._unsent) or 0 :]
        except OSError:  # The program has closed its input, but it may have answered before.
            self._unsent = b""

    def _read(self, seconds: float) -> int:
        """Waits for a pipe to be ready, and returns the number of bytes that came."""
        if self._unsent:
            self._selector.register(self._input, selectors.EVENT_WRITE)
        ready, size = self._selector.select(seconds), 0
        if self._unsent:
            self._selector.unregister(self._input)
            self._write(b"")
        for key, _event in ready:
            if not (pipe := key.data):  # Only the outputs are registered with data.
                continue
            size += len(data := pipe.read(_CHUNK_BYTES))
            if not data:
                self._selector.unregister(pipe)
            if pipe is not self._output:
                self._printed = self._printed[-_KEPT_BYTES:] + data
            elif data:
                self._unread += data
            else:
                self._unread += b"\n" if self._unread else b""
                self._has_ended = True
        return size

    def _answer(self, answer_in: Callable[[bytes], T | None]) -> T | None:
        start, answer = 0, None
        while answer is None and (end := self._unread.find(b"\n", start) + 1):
            if (answer := answer_in(line := bytes(self._unread[start:end]))) is None:
                self._printed = self._printed[-_KEPT_BYTES:] + line
                if not self._errors:  # Its errors are shown, so its other output is shown too.
                    with suppress(OSError):
                        os.write(2, line)
            start = end
        del self._unread[:start]
        return answer
