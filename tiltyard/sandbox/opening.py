"""The way in. A sandbox is opened only once it has been seen to hold."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from tiltyard.core.errors import Refusal
from tiltyard.sandbox import installed
from tiltyard.sandbox.box import Sandbox
from tiltyard.sandbox.confined import SandboxFailure
from tiltyard.sandbox.folders import remove
from tiltyard.sandbox.probe import leaks
from tiltyard.sandbox.process import PYTHON_MODULE


@contextmanager
def opened(
    trust: bool = False, tools: Sequence[str] = (), modules: Sequence[str] = (), private: str = ""
) -> Iterator[Sandbox]:
    """Raises Refusal, before any program runs, if programs cannot be confined here.

    With `trust`, programs still work in copies of their files, but are not confined. `tools` are
    the interpreters and compilers that programs need. `modules` are imported in advance, and one
    that is named in a command then starts at once. `private` is a folder that must stay unseen.
    """
    with ExitStack() as stack:
        root = os.path.realpath(tempfile.mkdtemp(prefix="tiltyard-"))
        stack.callback(remove, root)
        sandbox = Sandbox(root, "" if trust else os.path.join(root, "keeper"))
        try:
            if not trust:
                stack.enter_context(_keeper(sandbox, tools, modules, private))
                if found := leaks(sandbox):
                    raise SandboxFailure(
                        Refusal("in a test, a confined program could still {act}", act=found[0])
                    )
        except SandboxFailure as failure:
            raise _no_sandbox(failure.cause) from None
        try:
            yield sandbox
        except SandboxFailure as failure:
            raise Refusal("the sandbox has failed: {cause}", cause=failure.cause) from None


@contextmanager
def _keeper(
    sandbox: Sandbox, tools: Sequence[str], modules: Sequence[str], private: str
) -> Iterator[None]:
    if sys.platform == "win32":
        raise SandboxFailure(Refusal("Tiltyard has no sandbox for Windows"))
    if not find_spec("nono_py"):
        raise SandboxFailure(
            Refusal("the library nono-py is not installed; it needs Python 3.11 to 3.14")
        )
    readable = installed.readable(tools)
    for path in readable if private else ():
        if Path(private).resolve().is_relative_to(Path(path).resolve()):
            raise SandboxFailure(
                Refusal("every program may read {path}, so move the class out of it", path=path)
            )
    with subprocess.Popen(
        [*PYTHON_MODULE, "tiltyard.sandbox.keeper"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=sandbox.root,
        env=installed.variables(tools),
        start_new_session=True,  # It must outlive a signal to the command, to end the programs.
        bufsize=0,
    ) as keeper:
        assert keeper.stdin
        assert keeper.stdout
        with suppress(BrokenPipeError):
            keeper.stdin.write(json.dumps([*sandbox, readable, modules]).encode() + b"\n")
        said = b""
        for line in keeper.stdout:
            if line == b"ready\n":
                break
            said = line
        else:
            raise SandboxFailure(said.decode(errors="replace").strip())
        yield


def _no_sandbox(cause: Refusal | str) -> Refusal:
    return Refusal(
        "no program was run, because programs cannot be confined here: {cause}. The safe ways are "
        "to run this command on Linux (on Windows, in WSL 2), or with --trust in a virtual machine "
        "or a spare account. With --trust, the programs have all your rights",
        cause=cause,
    )
