"""The keeper: the process that starts confined programs, holds them to their limits and ends them.

It starts with a bare environment, and never reads the user's files. Each program is forked from it,
so a Python program pays neither for Python's start nor for the sandbox's libraries.

A client connects to the keeper's socket and sends an `Order` with four pipes. The keeper answers
with the process ID. When the client stops writing or dies, the keeper kills the program and sends
its ending. When its own input ends, as it does when the command dies, it kills every program.
"""

import ctypes
import fcntl
import gc
import json
import os
import select
import signal
import socket
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pkgutil import resolve_name

from tiltyard.sandbox.confinement import Confinement
from tiltyard.sandbox.folders import remove
from tiltyard.sandbox.launch import Order, launch
from tiltyard.sandbox.limits import Limits
from tiltyard.sandbox.usage import is_running, limit_passed

_LOOK_SECONDS = 0.1
_SET_CHILD_SUBREAPER = 36


@dataclass
class _Kept:
    pid: int
    order: Order
    tripwire: tuple[int, int]
    ending: tuple[int | None, str] | None = None  # its exit status, and the limit that it passed

    def end(self, limit: str = "") -> None:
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
        # The system itself stops a program that writes one file past the limit.
        limit = "disk" if status == -signal.SIGXFSZ else limit
        self.ending = (None if was_running else status, limit)


class Keeper:
    def __init__(self, address: str, confinement: Confinement) -> None:
        self._confinement, self._kept = confinement, dict[socket.socket, _Kept]()
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(address)
        self._listener.listen(socket.SOMAXCONN)

    def serve(self) -> None:
        due = time.monotonic()
        try:
            while True:
                poll, clients = select.poll(), {one.fileno(): one for one in self._kept}
                for number in (sys.stdin.fileno(), self._listener.fileno(), *clients):
                    poll.register(number, select.POLLIN)
                for number, _event in poll.poll(max(due - time.monotonic(), 0) * 1000):
                    if number == sys.stdin.fileno():
                        return
                    if number in clients:
                        self._release(clients[number])
                    else:
                        self._start(self._listener.accept()[0])
                if time.monotonic() >= due:
                    self._enforce_limits()
                    due = time.monotonic() + _LOOK_SECONDS
        finally:
            for kept in self._kept.values():
                kept.end()

    def _start(self, client: socket.socket) -> None:
        _mark, pipes, _flags, _address = socket.recv_fds(client, 1, 4)
        with client.makefile("rb") as lines:
            line = lines.readline()
        if line.endswith(b"\n"):  # Otherwise the client has died in the middle of its order.
            command, folder, limits = json.loads(line)
            order, tripwire = Order(command, folder, Limits(*limits)), os.pipe()
            if not (pid := os.fork()):
                launch(order, pipes, lambda: self._confine(order, tripwire))
            self._kept[client] = _Kept(pid, order, tripwire)
            _tell(client, pid)
        for number in pipes:
            os.close(number)

    def _confine(self, order: Order, tripwire: tuple[int, int]) -> None:
        os.setsid()
        os.nice(max(-os.nice(0), 0))
        if sys.platform == "linux":
            # Only the keeper keeps this pipe open. If the keeper itself is killed, the pipe closes,
            # and the kernel then sends SIGKILL to the program's whole process group.
            for number in tripwire:
                fcntl.fcntl(number, fcntl.F_SETOWN, -os.getpid())
                fcntl.fcntl(number, fcntl.F_SETSIG, signal.SIGKILL)
                fcntl.fcntl(number, fcntl.F_SETFL, os.O_ASYNC)
        self._confinement.apply(order.folder, order.limits)

    def _release(self, client: socket.socket) -> None:
        with client:
            (kept := self._kept.pop(client)).end()
            _tell(client, kept.ending)

    def _enforce_limits(self) -> None:
        for kept in self._kept.values():
            _command, folder, limits = kept.order
            if not kept.ending and (limit := limit_passed(kept.pid, folder, limits)):
                kept.end(limit)


def _tell(client: socket.socket, message: object) -> None:
    with suppress(OSError):  # The client has died.
        client.sendall(json.dumps(message).encode() + b"\n")


def main() -> None:
    root, address, readable, modules = json.loads(sys.stdin.readline())
    try:
        for module in modules:
            resolve_name(f"{module}:")
        keeper = Keeper(address, Confinement(readable))
        if sys.platform == "linux":  # A program's orphans then come here, to be waited for.
            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        # The system lets root fork without limit, so root's keeper must outrun a fork bomb.
        with suppress(PermissionError):
            os.nice(-20)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        gc.freeze()  # The collector then leaves the memory that programs share untouched.
        print("ready", flush=True)
        keeper.serve()
    finally:
        remove(root)


if __name__ == "__main__":
    main()
