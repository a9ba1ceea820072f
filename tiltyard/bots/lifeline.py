"""Ending a child process when the one that started it has gone, even by `kill -9`."""

import os
import threading
import time


def exit_with_parent(parent: int) -> None:
    if os.name == "nt":  # A virtual environment's launcher may stand between the two.
        parent = os.getppid()

    def follow() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
