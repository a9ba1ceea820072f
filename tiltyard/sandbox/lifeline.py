"""Ties processes to their parent, so that none is left when it ends.

Run with the arguments PARENT_ID MODULE ..., it calls that module's `main`, tied in this way.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from subprocess import Popen

_EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000  # These are constants of Windows' job objects.
_children: dict[Popen[bytes], Callable[[], None]] = {}
"""Each child, with what kills it and all that it has started."""


def adopt(child: Popen[bytes]) -> None:
    """`exit_now` will stop the child, which must lead a process group of its own."""
    if sys.platform == "win32":
        import ctypes
        import struct

        # A job is Windows' process group. Its processes end when its handle is closed, even by the
        # death of this process. The layout is that of JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
        limits = struct.pack("2qI4N2I6Q4N", 0, 0, _KILL_ON_CLOSE, *[0] * 16)
        kernel = ctypes.windll.kernel32
        job = kernel.CreateJobObjectW(None, None)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        kernel.AssignProcessToJobObject(job, int(child._handle))
        _children[child] = partial(kernel.CloseHandle, job)
    else:
        _children[child] = partial(os.killpg, child.pid, signal.SIGKILL)


def stop(child: Popen[bytes]) -> None:
    """Kills the child with what it has started, and waits for it, so that it leaves no zombie."""
    # The child is unlisted first. A signal may call `exit_now` during the wait, and a second wait
    # for the same child would never end.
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


if __name__ == "__main__":
    _lifeline, parent, *sys.argv = sys.argv
    exit_with_parent(int(parent))
    import_module(sys.argv[0]).main()
