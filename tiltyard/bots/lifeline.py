"""Ends a child process when its parent has ended, even by `kill -9`."""

import os
import threading
import time


def exit_with_parent(parent: int) -> None:
    if os.name == "nt":  # A virtual environment's launcher may be the direct parent.
        parent = os.getppid()

    def follow() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
