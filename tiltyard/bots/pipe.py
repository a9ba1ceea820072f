"""A child process that answers each line with a line, and cannot keep the game waiting."""

import os
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from tiltyard.bots.lifeline import adopt, stop

_TICK = 0.1  # seconds
_LONGEST_LINE = 2**24


class Pipe:
    def __init__(
        self, command: Sequence[str], folder: str, variables: Mapping[str, str], is_muted: bool
    ) -> None:
        """Raises OSError if the command cannot be started."""
        child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if is_muted or _is_terminal_taken() else None,
            cwd=folder or None,
            env={**os.environ, **variables},
            # Ctrl-C is for the game, which then stops the bot. Each system heeds one of these.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        adopt(child)
        self._child = child
        self.waited = 0.0  # the seconds that all its answers have taken
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self.close = weakref.finalize(self, _close, child, self._requests)
        queues = (self._requests, self._replies)
        threading.Thread(target=_relay, args=(child, *queues), daemon=True).start()

    def exchange(self, request: bytes, seconds: float) -> bytes | None:
        """Returns the answer, which is empty if the process has ended, or None if it is late."""
        self._requests.put(request)
        # The wait is counted in ticks, so Ctrl-Z or a suspend costs the bot one tick at most.
        for _ in range(round(seconds / _TICK)):
            began = time.perf_counter()
            try:
                return self._replies.get(timeout=_TICK)
            except Empty:
                continue
            finally:
                self.waited += min(time.perf_counter() - began, _TICK)
        return None

    def exit_status(self) -> int | None:
        """The status of a child that has stopped answering, if it ends in a moment."""
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_TICK)
        return self._child.returncode


def _relay(
    child: "subprocess.Popen[bytes]",
    requests: SimpleQueue[bytes | None],
    replies: SimpleQueue[bytes],
) -> None:
    """Runs in a thread, as a bot that does not read would block a write. It reads only when it
    has asked, so a bot that never stops printing fills no memory."""
    assert child.stdin
    assert child.stdout
    with suppress(OSError), child.stdin, child.stdout:
        while (request := requests.get()) is not None:
            with suppress(OSError):  # The bot may have answered before it ended.
                child.stdin.write(request)
                child.stdin.flush()
            replies.put(child.stdout.readline(_LONGEST_LINE))


def _close(child: "subprocess.Popen[bytes]", requests: SimpleQueue[bytes | None]) -> None:
    stop(child)
    requests.put(None)


def _is_terminal_taken() -> bool:
    """Whether the full-screen interface is running, which a bot's print() would garble."""
    return sys.stderr is not sys.__stderr__ and os.isatty(2)
