"""Tests a sandbox by running `escapes.py` in it, against files and listeners of our own."""

import json
import os
import select
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.sandbox import installed
from tiltyard.sandbox.box import Sandbox
from tiltyard.sandbox.confined import SandboxFailure
from tiltyard.sandbox.limits import FOR_PROGRAMS
from tiltyard.sandbox.pipe import Late

_SECONDS = 20
_ESCAPES = str(Path(__file__).with_name("escapes.py"))
_SET_FOR_EVERY_PROGRAM = ("HOME", "TMPDIR", "LC_CTYPE", "__CF_USER_TEXT_ENCODING")


def leaks(sandbox: Sandbox) -> list[Refusal]:
    """What a program could do that it must not. Raises SandboxFailure if the test cannot run."""
    others, own = Path(sandbox.take_in()), sandbox.take_in()
    (secret := others / "secret").write_text("secret")
    before = _state(others)
    with ExitStack() as stack:
        kinds = [
            (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
            (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
            (socket.AF_UNIX, socket.SOCK_STREAM, os.path.join(sandbox.take_in(), "s")),
        ]
        try:
            listeners = [stack.enter_context(_listener(*kind)) for kind in kinds]
            addresses = [(one.family, one.type, one.getsockname()) for one in listeners]
            targets = json.dumps([str(secret), os.getpid(), addresses])
            command = [sys.executable, "-I", "-S", _ESCAPES, targets]
            ran = sandbox.run(command, own, _SECONDS, FOR_PROGRAMS)
        except (OSError, Late) as error:
            raise _did_not_run(repr(error)) from None
        was_reached = bool(select.select(listeners, [], [], 0)[0])
    if ran.ending.status != 0:
        raise _did_not_run(ran.printed.rpartition("\n")[2])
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


def _listener(family: int, kind: int, address: Any) -> socket.socket:
    listener = socket.socket(family, kind)
    listener.bind(address)
    if kind == socket.SOCK_STREAM:
        listener.listen()
    return listener


def _state(folder: Path) -> object:
    found = ((path.name, path.stat()) for path in sorted(folder.iterdir()))
    return [(name, one.st_size, one.st_mode, one.st_mtime_ns) for name, one in found]


def _did_not_run(said: str) -> SandboxFailure:
    return SandboxFailure(Refusal("its test did not run ({said})", said=excerpt(said, 200)))
