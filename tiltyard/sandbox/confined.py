"""Starting the keeper, and asking it to start and stop confined programs. See keeper.py."""

import json
import os
import pickle
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from io import FileIO
from pathlib import Path

from tiltyard.core.errors import Refusal
from tiltyard.sandbox import installed
from tiltyard.sandbox.limits import Limits
from tiltyard.sandbox.process import Ended, Process
from tiltyard.sandbox.usage import is_running

_SOCKET = "keeper"  # The keeper's socket has this name in the sandbox's root.
_KEEPER = (sys.executable, "-P", "-m", "tiltyard.sandbox.keeper")


class SandboxFailure(Exception):
    """The sandbox itself does not work, so no program is to blame. The argument is the cause."""


@contextmanager
def running_keeper(
    root: str, tools: Sequence[str], modules: Sequence[str], private: str
) -> Iterator[None]:
    if sys.platform == "win32":
        raise SandboxFailure(Refusal("Tiltyard has no sandbox for Windows"))
    if not find_spec("nono_py"):
        raise SandboxFailure(
            Refusal("the library nono-py is not installed; it needs Python 3.11 to 3.14")
        )
    readable = installed.readable(tools)
    for path in readable if private else ():
        if Path(private).resolve().is_relative_to(Path(path).resolve()):
            raise SandboxFailure(
                Refusal("every program may read {path}, so move the class out of it", path=path)
            )
    with subprocess.Popen(
        [*_KEEPER, json.dumps([root, os.path.join(root, _SOCKET), readable, modules])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=root,
        env=installed.variables(tools),
        start_new_session=True,  # It must outlive a signal to the command, to end the programs.
    ) as keeper:
        assert keeper.stdout
        error = b""
        while (line := keeper.stdout.readline()) != b"ready\n":
            if not line:
                raise SandboxFailure(error.decode(errors="replace").strip())
            error = line
        yield


def start_confined(root: str, command: Sequence[str], folder: str, limits: Limits) -> Process:
    """Raises OSError if the command cannot be started."""
    (their_input, our_input), *outputs = (os.pipe() for _pipe in range(4))
    *pipes, report = FileIO(our_input, "w"), *(FileIO(ours) for ours, _theirs in outputs)
    theirs = [their_input, *(end for _ours, end in outputs)]
    os.set_blocking(our_input, False)
    keeper = socket.socket(socket.AF_UNIX)
    with _blamed_on_keeper():
        keeper.connect(os.path.join(root, _SOCKET))
        socket.send_fds(keeper, [b"."], theirs)
        for number in theirs:
            os.close(number)
        keeper.sendall(pickle.dumps((command, folder, limits)))
        pid = pickle.load(replies := keeper.makefile("rb"))

    def stop(patience: float) -> Ended:
        if replies.closed:
            return Ended(None)
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline and is_running(pid):
            time.sleep(0.002)
        with keeper, replies, _blamed_on_keeper():
            keeper.shutdown(socket.SHUT_WR)
            return Ended(*pickle.load(replies))

    with report:  # The new process closes this pipe before it runs any of the program's code.
        if failure := report.read():
            stop(0)
            number, text = json.loads(failure)
            raise SandboxFailure(text) if number is None else OSError(number, os.strerror(number))
    return Process(pid, pipes, stop)


@contextmanager
def _blamed_on_keeper() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError):
        raise SandboxFailure(Refusal("the process that watches the programs was stopped")) from None
