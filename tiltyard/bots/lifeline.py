"""Ties processes to their parent, so that none is left when it ends."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from subprocess import Popen

_children: set["Popen[bytes]"] = set()


def adopt(child: "Popen[bytes]") -> None:
    """`exit_now` will stop the child, which must lead a process group of its own."""
    _children.add(child)


def stop(child: "Popen[bytes]") -> None:
    """Kills the child with what it has started, and waits for it, so that it leaves no zombie."""
    if sys.platform != "win32" and child.returncode is None:
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
    _children.discard(child)


def exit_now(status: int) -> None:
    """Ends this process and its children, whatever its threads are doing."""
    for child in list(_children):
        stop(child)
    os._exit(status)


def exit_with_parent(parent: int) -> None:
    """Even after `kill -9`. It leaves Ctrl-C to the parent, which stops its children itself."""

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
