"""Ties processes to their parent, so that none is left when it ends."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from subprocess import Popen

_children: dict["Popen[bytes]", Callable[[], None]] = {}
"""Each child, with what kills it and all that it has started."""


def adopt(child: "Popen[bytes]") -> None:
    """`exit_now` will stop the child, which must lead a process group of its own."""
    if sys.platform == "win32":
        from tiltyard.sandbox.windows_job import Job

        _children[child] = Job(int(child._handle)).close
    else:
        _children[child] = partial(os.killpg, child.pid, signal.SIGKILL)


def stop(child: "Popen[bytes]") -> None:
    """Kills the child with what it has started, and waits for it, so that it leaves no zombie."""
    # It leaves the list first, or a signal's `exit_now` would wait inside this wait for ever.
    if kill := _children.pop(child, None):
        with suppress(OSError):
            kill()
        child.kill()
        child.wait()


def exit_now(status: int) -> None:
    """Ends this process and its children, whatever its threads are doing."""
    for child in list(_children):
        stop(child)
    os._exit(status)


def exit_with_parent(parent: int) -> None:
    """Ends this process when its parent ends, even by `kill -9`. Ctrl-C is left to the parent."""

    def follow() -> None:
        _wait_for_end(parent)
        exit_now(1)

    if sys.platform == "win32":  # There, Ctrl-C reaches every process of the console.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def _wait_for_end(parent: int) -> None:
    if sys.platform == "win32":  # There, an orphan keeps its parent's ID.
        import _winapi

        with suppress(OSError):  # The parent has ended already.
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(0.2)
