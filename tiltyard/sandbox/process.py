"""A running program as `Pipe` needs it, and the plain kind, which has all the user's rights."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, NamedTuple, Protocol

from tiltyard.core.errors import Refusal
from tiltyard.sandbox import lifeline

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PYTHON_MODULE = (sys.executable, "-P", "-m")
"""The start of a command that runs one of Tiltyard's own modules."""
PARENT = "TILTYARD_PARENT"
"""The variable that gives such a module the ID of the process with which it must end."""


class Usage(NamedTuple):
    cpu_seconds: float
    wants_a_core: bool  # It is computing or waiting for its turn to, and so is not asleep.


class Ending(NamedTuple):
    status: int | None  # This is None if the program had to be killed.
    cause: Refusal | None = None  # This names the limit for which it was killed, if any.


class Process(Protocol):
    stdin: IO[bytes]
    stdout: IO[bytes]
    stderr: IO[bytes] | None
    folder: str

    def usage(self) -> Usage: ...

    def stop(self, patience: float = 0) -> Ending:
        """Gives the program so many seconds to end, then kills it with all that it has started."""


class PlainProcess:
    def __init__(self, command: Sequence[str], folder: str = "", errors: int | None = None) -> None:
        """`errors` is as `stderr` of `Popen`. Raises OSError if the command cannot be started."""
        variables = dict(os.environ)
        if tuple(command[: len(PYTHON_MODULE)]) == PYTHON_MODULE:
            paths = filter(None, (os.path.dirname(PACKAGE), os.environ.get("PYTHONPATH")))
            variables["PYTHONPATH"] = os.pathsep.join(paths)
            variables |= {"PYTHONHASHSEED": "0", PARENT: str(os.getpid())}
        self._child = child = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            cwd=folder or None,
            env=variables,
            # Ctrl-C is for the game, which then stops the program. Each system heeds one of these.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        lifeline.adopt(child)
        assert child.stdin
        assert child.stdout
        self.stdin, self.stdout, self.stderr = child.stdin, child.stdout, child.stderr
        self.folder = folder

    def usage(self) -> Usage:
        """The program is not measured, so it is charged for all the time that passes."""
        return Usage(0, False)

    def stop(self, patience: float = 0) -> Ending:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(patience)
        status = self._child.returncode
        lifeline.stop(self._child)
        return Ending(status)
