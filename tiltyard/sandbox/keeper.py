"""The keeper: the process that starts confined programs, holds them to their limits and ends them.

It starts with a bare environment, and never reads the user's files. Each program is forked from it,
so a Python program pays neither for Python's start nor for the sandbox's libraries.

A client connects to the keeper's socket, and sends four pipes and then a command, a folder and
limits. The keeper answers with the process ID. When the client stops writing or dies, the keeper
kills the program and says how it ended. When the keeper's own input ends, as it does when its owner
dies, it kills every program. No confined program can reach the socket, so pickle is safe on it.
"""

import ctypes
import fcntl
import gc
import json
import os
import pickle
import signal
import socket
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.connection import wait

from tiltyard.core.errors import Refusal
from tiltyard.sandbox.confinement import Confinement
from tiltyard.sandbox.folders import remove
from tiltyard.sandbox.limits import Limits
from tiltyard.sandbox.process import MODULE
from tiltyard.sandbox.usage import PAST_DISK_LIMIT, is_running, limit_passed

_LOOK_SECONDS = 0.1
_SET_CHILD_SUBREAPER = 36
_REPORT = 3  # A failure to start is reported on this descriptor.
_MOST_DESCRIPTORS = 2**16


@dataclass
class _Child:
    command: Sequence[str]
    folder: str
    limits: Limits
    tripwire: tuple[int, int]
    pid: int  # It is 0 in the child itself.
    ending: tuple[int | None, Refusal | None] | None = None  # These are the arguments of `Ended`.

    def launch(self, confinement: Confinement, pipes: Sequence[int]) -> None:
        """Confines the new process and executes the command. Returns only if that is a module.

        `pipes` are the three standard streams and the report. A failure is reported as its error
        number, which is null if the process could not be confined, and its text.
        """
        report, is_confined = pipes[_REPORT], False
        try:
            os.setsid()
            os.nice(max(-os.nice(0), 0))
            for number in self.tripwire if sys.platform == "linux" else ():
                # Only the keeper keeps this pipe open. If the keeper is killed, the pipe closes,
                # and the kernel then sends SIGKILL to the program's whole process group.
                fcntl.fcntl(number, fcntl.F_SETOWN, -os.getpid())
                fcntl.fcntl(number, fcntl.F_SETSIG, signal.SIGKILL)
                fcntl.fcntl(number, fcntl.F_SETFL, os.O_ASYNC)
            confinement.apply(self.folder, self.limits)
            for number, pipe in enumerate(pipes):
                os.dup2(pipe, number, inheritable=number != _REPORT)
            os.chdir(self.folder)
            os.closerange(_REPORT + 1, _MOST_DESCRIPTORS)
            os.environ.update(HOME=self.folder, TMPDIR=self.folder)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            report, is_confined = _REPORT, True
            if self.command[0] != MODULE:
                for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python had them ignored.
                    signal.signal(number, signal.SIG_DFL)
                os.execvp(self.command[0], list(self.command))
            os.close(_REPORT)
        except BaseException as error:
            code = (getattr(error, "errno", None) or 0) if is_confined else None
            os.write(report, json.dumps([code, str(error)]).encode())
            os._exit(1)

    def end(self, cause: Refusal | None = None) -> None:
        """Kills the program's whole process group, and waits until none of it is left."""
        if self.ending:
            return
        was_running = is_running(self.pid)
        os.kill(self.pid, signal.SIGKILL)  # A new process may not have made its group yet.
        with suppress(OSError):
            os.killpg(self.pid, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        with suppress(ChildProcessError):
            while os.waitpid(-self.pid, 0):
                pass
        for number in self.tripwire:
            os.close(number)
        if status == -signal.SIGXFSZ:  # The system has stopped it for writing one huge file.
            cause = Refusal(PAST_DISK_LIMIT, limit=self.limits.disk)
        self.ending = (None if was_running else status, cause)


_children: dict[socket.socket, _Child] = {}  # Each is kept under its client's socket.


def _serve(listener: socket.socket, confinement: Confinement) -> list[str]:
    """Returns only in a child that is to run a module, with the module's name and arguments."""
    due = time.monotonic()
    while True:
        ready = wait([sys.stdin.fileno(), listener, *_children], due - time.monotonic())
        if sys.stdin.fileno() in ready:
            sys.exit()
        for client in _children.keys() & ready:
            with client:
                (child := _children.pop(client)).end()
                _send(client, child.ending)
        if listener in ready and (module := _start(listener, confinement)):
            return module
        if time.monotonic() >= due:
            for one in _children.values():
                if not one.ending and (cause := limit_passed(one.pid, one.folder, one.limits)):
                    one.end(cause)
            due = time.monotonic() + _LOOK_SECONDS


def _start(listener: socket.socket, confinement: Confinement) -> list[str] | None:
    """Takes a new client's order. Returns None in the keeper, and a module's words in its child."""
    client = listener.accept()[0]
    pipes = socket.recv_fds(client, 1, 4)[1]
    with suppress(EOFError, pickle.UnpicklingError):  # The client has died while ordering.
        with client.makefile("rb") as order:
            command, folder, limits = pickle.load(order)
        _children[client] = child = _Child(command, folder, limits, os.pipe(), os.fork())
        if not child.pid:
            for inherited in (listener, *_children):
                inherited.close()
            child.launch(confinement, pipes)
            return list(command[1:])
        _send(client, child.pid)
    for number in pipes:
        os.close(number)
    return None


def _send(client: socket.socket, message: object) -> None:
    with suppress(OSError):  # The client has died.
        client.sendall(pickle.dumps(message))


def main() -> None:
    root, address, readable, modules = json.loads(sys.argv[1])
    keeper = os.getpid()
    try:
        for module in modules:
            import_module(module)
        confinement = Confinement(readable)
        listener = socket.create_server(address, family=socket.AF_UNIX, backlog=socket.SOMAXCONN)
        if sys.platform == "linux":  # A program's orphans then come here, to be waited for.
            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        # The system lets root fork without limit, so root's keeper must outrun a fork bomb.
        with suppress(PermissionError):
            os.nice(-20)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        gc.freeze()  # The collector then leaves the memory that programs share untouched.
        print("ready", flush=True)
        sys.argv = _serve(listener, confinement)
    finally:
        if os.getpid() == keeper:
            for child in _children.values():
                child.end()
            remove(root)
    import_module(sys.argv[0]).main()  # Only a confined child gets here.


if __name__ == "__main__":
    main()
