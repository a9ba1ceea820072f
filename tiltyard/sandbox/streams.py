"""Writing to a program and reading from it, in such a way that it can never block us."""

import os
import select
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from tiltyard.sandbox.process import Process

_CHUNK = 2**16
Chunks = list[tuple[bool, bytes]]
"""Pieces of output, each marked True if it is of standard output. An empty one ends its stream."""


class PolledStreams:
    def __init__(self, process: Process) -> None:
        self._files = [one for one in (process.stdin, process.stdout, process.stderr) if one]
        self._input, self._output, *_errors = numbers = [one.fileno() for one in self._files]
        self._poll, self._unsent = select.poll(), b""
        os.set_blocking(self._input, False)
        for number in numbers[1:]:
            self._poll.register(number, select.POLLIN)

    @property
    def is_writing(self) -> bool:
        return bool(self._unsent)

    def write(self, data: bytes) -> None:
        try:
            self._unsent = data[os.write(self._input, data) :]
        except BlockingIOError:
            self._unsent = data
        except OSError:  # The program has closed its input, but it may have answered before.
            self._unsent = b""
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)

    def read(self, seconds: float) -> Chunks:
        chunks = []
        for number, _event in self._poll.poll(seconds * 1000):
            if number == self._input:
                self._poll.unregister(number)
                self.write(self._unsent)
                continue
            chunks.append((number == self._output, data := os.read(number, _CHUNK)))
            if not data:
                self._poll.unregister(number)
        return chunks

    def close(self) -> None:
        for file in self._files:
            file.close()


class ThreadedStreams:
    """Windows cannot poll a pipe, so there each pipe has a thread."""

    def __init__(self, process: Process) -> None:
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._chunks: SimpleQueue[tuple[bool, bytes]] = SimpleQueue()
        self._room = threading.Semaphore(4)  # A program that never stops printing fills no memory.
        self._is_closed, self._asked, self._sent = False, 0, 0
        threading.Thread(target=self._send, args=(process.stdin,), daemon=True).start()
        for file in filter(None, (process.stdout, process.stderr)):
            is_output = file is process.stdout
            threading.Thread(target=self._receive, args=(file, is_output), daemon=True).start()

    @property
    def is_writing(self) -> bool:
        """The latest request is not counted, as its answer may overtake the thread that sent it."""
        return self._asked > self._sent + 1

    def write(self, data: bytes) -> None:
        self._asked += 1
        self._requests.put(data)

    def read(self, seconds: float) -> Chunks:
        try:
            chunk = self._chunks.get(timeout=seconds)
        except Empty:
            return []
        self._room.release()
        return [chunk]

    def close(self) -> None:
        self._is_closed = True
        self._requests.put(None)
        self._room.release(2)

    def _send(self, file: IO[bytes]) -> None:
        with file:
            while (data := self._requests.get()) is not None:
                with suppress(OSError):  # The program may have answered before it ended.
                    while data:
                        data = data[file.write(data) :]
                self._sent += 1

    def _receive(self, file: IO[bytes], is_output: bool) -> None:
        with file:
            while self._room.acquire() and not self._is_closed:
                self._chunks.put((is_output, data := file.read(_CHUNK)))
                if not data:
                    return


def streams_of(process: Process) -> PolledStreams | ThreadedStreams:
    return ThreadedStreams(process) if sys.platform == "win32" else PolledStreams(process)
