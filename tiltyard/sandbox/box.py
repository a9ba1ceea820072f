"""The way in: opening a sandbox, taking programs' files into it, and starting the programs."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from tiltyard.core.errors import Forfeit, Refusal, excerpt
from tiltyard.sandbox.confined import SandboxFailure, running_keeper, start_confined
from tiltyard.sandbox.folders import OwnFiles, copy_own, remove
from tiltyard.sandbox.limits import FOR_COMPILERS, FOR_PROGRAMS, Limits
from tiltyard.sandbox.probe import leaks
from tiltyard.sandbox.process import Ended, Process, start_plain
from tiltyard.sandbox.program import Late, Program
from tiltyard.sandbox.usage import usage_of
from tiltyard.store.files import os_cause


class Sandbox(NamedTuple):
    """An open sandbox. It is plain data, so that workers in other processes can use it."""

    root: str  # This private folder is removed at the end.
    is_confined: bool

    def take_in(self, own: OwnFiles | None = None) -> str:
        """Returns a new folder with a copy of these files. The originals are not read again."""
        folder = tempfile.mkdtemp(dir=self.root)
        if own:
            copy_own(own, folder)
        return folder

    def start(self, command: Sequence[str], folder: str) -> Program:
        """Starts a program in a fresh copy of a folder from `take_in`. Closing the program removes
        that copy. Raises OSError if the command cannot be started."""
        copy = self.take_in()
        shutil.copytree(folder, copy, symlinks=True, copy_function=shutil.copy, dirs_exist_ok=True)
        return Program(
            self._start(command, copy, FOR_PROGRAMS), usage_of, copy, lambda: remove(copy)
        )

    def run(
        self, command: Sequence[str], folder: str, seconds: int = 60, limits: Limits = FOR_COMPILERS
    ) -> None:
        """Runs a command to its end, in the folder itself. Raises Forfeit if it fails."""
        try:
            program = Program(self._start(command, folder, limits), usage_of, folder)
        except OSError as error:
            raise Forfeit("{cause}", cause=os_cause(error)) from None
        try:
            program.exchange(b"", seconds, lambda _line: None)
        except Late:
            raise Forfeit("it did not finish in {seconds} s", seconds=seconds) from None
        except Ended as end:
            if end.status != 0:
                lines = (printed := program.printed()).splitlines() or [str(end.status)]
                errors = (line for line in lines if re.search("error|undefined", line))
                cause = end.cause or excerpt(next(errors, lines[-1]), 200)
                raise Forfeit("{cause}", cause=cause).having_printed(printed) from None
        finally:
            program.close()

    def _start(self, command: Sequence[str], folder: str, limits: Limits) -> Process:
        if os.path.dirname(command[0]):  # Windows would look for it from our own folder.
            command = [os.path.join(folder, command[0]), *command[1:]]
        if self.is_confined:
            return start_confined(self.root, command, folder, limits)
        return start_plain(command, folder, subprocess.PIPE)


@contextmanager
def opened(
    trust: bool = False, tools: Sequence[str] = (), modules: Sequence[str] = (), private: str = ""
) -> Iterator[Sandbox]:
    """Raises Refusal, before any program runs, unless the probe shows that programs are confined.

    With `trust`, programs still work in copies of their files, but are not confined. `tools` are
    the interpreters and compilers that programs need. `modules` are imported in advance, and one
    that is named in a command then starts at once. `private` is a folder that must stay unseen.
    """
    with ExitStack() as stack:
        sandbox = Sandbox(os.path.realpath(tempfile.mkdtemp(prefix="tiltyard-")), not trust)
        stack.callback(remove, sandbox.root)
        try:
            if sandbox.is_confined:
                stack.enter_context(running_keeper(sandbox.root, tools, modules, private))
                for act in leaks(sandbox.root, sandbox.run):
                    leak = Refusal("in a test, a confined program could still {act}", act=act)
                    raise SandboxFailure(leak)
        except SandboxFailure as failure:
            raise Refusal(
                "no program was run, because programs cannot be confined here: {cause}. The safe "
                "ways are to run this command on Linux (on Windows, in WSL 2), or with --trust in "
                "a virtual machine or a spare account. With --trust, the programs have all your "
                "rights",
                cause=failure.args[0],
            ) from None
        try:
            yield sandbox
        except SandboxFailure as failure:
            raise Refusal("the sandbox has failed: {cause}", cause=failure.args[0]) from None
