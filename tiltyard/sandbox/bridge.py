"""Windows can wait for sockets but not for pipes, so there a thread joins each pipe to a socket."""

import shutil
import socket
import threading
from contextlib import suppress
from typing import IO, cast


def bridged(pipe: IO[bytes]) -> IO[bytes]:
    """Returns a socket's file that stands for the pipe. Writing to it never blocks."""
    ours, threads = socket.socketpair()
    with ours, threads:  # Each socket really closes with its file.
        ours.setblocking(pipe.readable())
        for one in (ours, threads) if ours.family == socket.AF_INET else ():
            one.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        near, far = (cast(IO[bytes], one.makefile("rwb", 0)) for one in (ours, threads))
    ends = (pipe, far) if pipe.readable() else (far, pipe)
    threading.Thread(target=_copy, args=ends, daemon=True).start()
    return near


def _copy(source: IO[bytes], target: IO[bytes]) -> None:
    with source, target, suppress(OSError):  # Either side may close first.
        shutil.copyfileobj(source, target)
