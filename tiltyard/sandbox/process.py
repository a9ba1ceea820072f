"""A started process, and how to start a plain one, which has all the user's rights."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.sandbox import lifeline

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
MODULE = "<module>"
"""The command [MODULE, name, *arguments] calls `main` of one of Tiltyard's own modules."""


class Ended(Exception):
    """A program has ended. `status` is None if it was killed, and `cause` then names the limit
    that it had passed, if any."""

    def __init__(self, status: int | None, cause: Refusal | None = None) -> None:
        self.status, self.cause = status, cause


class Process(NamedTuple):
    pid: int
    # These are its input, which never blocks, its output, and any piped errors.
    pipes: Sequence[IO[bytes]]
    stop: Callable[[float], Ended]
    """Gives the process so many seconds to end, then kills it with all that it has started."""


def start_plain(command: Sequence[str], folder: str | None, errors: int | None) -> Process:
    """`errors` is as `stderr` of `Popen`. Raises OSError if the command cannot be started."""
    variables = dict(os.environ)
    if command[0] == MODULE:
        command = [sys.executable, "-P", "-m", lifeline.__name__, str(os.getpid()), *command[1:]]
        paths = filter(None, (os.path.dirname(PACKAGE), os.environ.get("PYTHONPATH")))
        variables |= {"PYTHONPATH": os.pathsep.join(paths), "PYTHONHASHSEED": "0"}
    child = subprocess.Popen(
        command,
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        cwd=folder,
        env=variables,
        # These keep Ctrl-C from the program, on POSIX and on Windows. The game stops it instead.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    lifeline.adopt(child)
    pipes = [one for one in (child.stdin, child.stdout, child.stderr) if one]
    if sys.platform == "win32":
        from tiltyard.sandbox.bridge import bridged

        pipes = list(map(bridged, pipes))
    else:
        os.set_blocking(pipes[0].fileno(), False)

    def stop(patience: float) -> Ended:
        with suppress(subprocess.TimeoutExpired):
            child.wait(patience)
        ending = Ended(child.returncode)
        lifeline.stop(child)
        return ending

    return Process(child.pid, pipes, stop)
