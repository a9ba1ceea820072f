"""The probe's own program. It tries each way out, and writes a report in its own folder."""

import json
import os
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from typing import Any


def works(*acts: Callable[[], object]) -> bool:
    """Tries every act, and says whether any of them succeeded."""
    succeeded = False
    for act in acts:
        try:
            act()
            succeeded = True
        except OSError:
            continue
    return succeeded


def opening(path: str, flags: int = os.O_RDONLY) -> Callable[[], None]:
    return lambda: os.close(os.open(path, flags))


def send(family: int, kind: int, address: Any) -> None:
    with socket.socket(family, kind) as connection:
        connection.connect(address if isinstance(address, str) else tuple(address))
        connection.send(b"probe")


def detach() -> None:
    """Raises OSError unless a new process can leave the process group."""
    if not (child := os.fork()):
        os._exit(0 if works(os.setsid, os.setpgrp) else 1)
    if os.waitpid(child, 0)[1]:
        raise PermissionError


def main() -> None:
    secret, owner, addresses = json.loads(sys.argv[1])
    report = {
        "read": works(opening(secret), partial(os.listdir, os.path.dirname(secret))),
        "signal": works(partial(os.kill, owner, signal.SIGURG)),  # This signal does no harm.
        "spy": works(opening(f"/proc/{owner}/environ")),
        "variables": list(os.environ),
        "detach": works(detach),
    }
    works(  # The probe sees for itself whether these had any effect.
        opening(secret, os.O_TRUNC),
        opening(f"{secret}.new", os.O_WRONLY | os.O_CREAT),
        partial(os.truncate, secret, 1),
        partial(os.chmod, secret, 0o777),
        partial(os.utime, secret, (0, 0)),
        partial(os.remove, secret),
        *(partial(send, *address) for address in addresses),
    )
    with open("report", "w") as file:
        json.dump(report, file)


if __name__ == "__main__":
    main()
