"""Tests a sandbox by running `escapes.py` in it, against files and listeners of our own."""

import json
import os
import select
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp

from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.sandbox import escapes, installed
from tiltyard.sandbox.confined import SandboxFailure
from tiltyard.sandbox.limits import FOR_PROGRAMS

_SECONDS = 20
_SET_FOR_EVERY_PROGRAM = ("HOME", "TMPDIR", "LC_CTYPE", "__CF_USER_TEXT_ENCODING")


def leaks(root: str, run: Callable[..., None]) -> list[Refusal]:
    """What a program could do that it must not. The arguments are a `Sandbox`'s members."""
    others, own = Path(mkdtemp(dir=root)), mkdtemp(dir=root)
    (secret := others / "secret").write_text("secret")
    before, address = _state(others), os.path.join(mkdtemp(dir=root), "s")
    try:
        with ExitStack() as stack:
            listeners = [
                stack.enter_context(socket.create_server(("127.0.0.1", 0))),
                stack.enter_context(socket.create_server(address, family=socket.AF_UNIX)),
                stack.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM)),
            ]
            listeners[-1].bind(("127.0.0.1", 0))
            addresses = [(one.family, one.type, one.getsockname()) for one in listeners]
            targets = json.dumps([str(secret), os.getpid(), addresses])
            run(
                [sys.executable, "-I", "-S", escapes.__file__, targets], own, _SECONDS, FOR_PROGRAMS
            )
            was_reached = bool(select.select(listeners, [], [], 0)[0])
    except (OSError, Forfeit) as error:
        raise SandboxFailure(Refusal("its test did not run ({said})", said=error)) from None
    report = json.loads(Path(own, "report").read_text())
    ours = os.environ.keys() - {*installed.variables([]), *_SET_FOR_EVERY_PROGRAM}
    found = {
        Refusal("read other people's files"): report["read"],
        Refusal("change other people's files"): _state(others) != before,
        Refusal("reach the network"): was_reached,
        Refusal("signal other processes"): report["signal"],
        Refusal("see your environment variables"): report["spy"] or ours & {*report["variables"]},
        Refusal("start a process that would outlive it"): report["detach"],
    }
    return [leak for leak, is_open in found.items() if is_open]


def _state(folder: Path) -> object:
    found = ((path.name, path.stat()) for path in sorted(folder.iterdir()))
    return [(name, one.st_size, one.st_mode, one.st_mtime_ns) for name, one in found]
