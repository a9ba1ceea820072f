"""Ends a child process when its parent has ended, even by `kill -9`."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress


def exit_with_parent(parent: int) -> None:
    """Also leaves Ctrl-C to the parent, which stops its children itself."""

    def follow() -> None:
        _wait_for_end(parent)
        os._exit(1)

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
