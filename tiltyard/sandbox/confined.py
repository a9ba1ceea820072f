"""A confined program, as the process that ordered it from the keeper sees it."""

import json
import os
import socket
import time
from typing import IO, Any

from tiltyard.core.errors import Refusal
from tiltyard.sandbox.launch import Order
from tiltyard.sandbox.process import Ending, Usage
from tiltyard.sandbox.usage import is_running, usage_of


class SandboxFailure(Exception):
    """The sandbox itself does not work. No program is to blame, so none may be marked down."""

    def __init__(self, cause: Refusal | str) -> None:
        super().__init__(cause)
        self.cause = cause


class ConfinedProcess:
    def __init__(self, address: str, order: Order) -> None:
        """Raises OSError if the command cannot be started."""
        self.folder, self._limits = order.folder, order.limits
        self._ending: Ending | None = None
        (input_end, feed), *outputs = (os.pipe() for _pipe in range(4))
        self.stdin: IO[bytes] = os.fdopen(feed, "wb", 0)
        output, errors, report = (os.fdopen(ours, "rb", 0) for ours, _theirs in outputs)
        self.stdout: IO[bytes] = output
        self.stderr: IO[bytes] | None = errors
        theirs = [input_end, *(end for _ours, end in outputs)]
        self._keeper = socket.socket(socket.AF_UNIX)
        self._replies = self._keeper.makefile("rb")
        try:
            self._keeper.connect(address)
            socket.send_fds(self._keeper, [b"."], theirs)
            self._keeper.sendall(json.dumps(order).encode() + b"\n")
        except OSError:
            raise _keeper_gone() from None
        finally:
            for number in theirs:
                os.close(number)
        self._pid: int = self._reply()
        with report:
            failure = report.read()
        if failure:
            self.stop()
            for file in (self.stdin, output, errors):
                file.close()
            code, text = json.loads(failure)
            raise SandboxFailure(text) if code is None else OSError(code, os.strerror(code))

    def usage(self) -> Usage:
        return usage_of(self._pid)

    def stop(self, patience: float = 0) -> Ending:
        if not self._ending:
            deadline = time.monotonic() + patience
            while time.monotonic() < deadline and is_running(self._pid):
                time.sleep(0.002)
            self._ending = Ending(None)  # This stands if the keeper has died, and cannot be asked.
            with self._keeper, self._replies:
                self._keeper.shutdown(socket.SHUT_WR)
                status, limit = self._reply()
            self._ending = Ending(status, self._limits.passed(limit) if limit else None)
        return self._ending

    def _reply(self) -> Any:
        try:
            return json.loads(self._replies.readline())
        except (OSError, ValueError):
            raise _keeper_gone() from None


def _keeper_gone() -> SandboxFailure:
    return SandboxFailure(Refusal("the process that watches the programs was stopped"))
