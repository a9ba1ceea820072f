"""An open sandbox, which takes programs in and starts them."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.sandbox.confined import ConfinedProcess
from tiltyard.sandbox.folders import OwnFiles, copy_own, remove
from tiltyard.sandbox.launch import Order
from tiltyard.sandbox.limits import FOR_COMPILERS, FOR_PROGRAMS, Limits
from tiltyard.sandbox.pipe import Ended, Pipe
from tiltyard.sandbox.process import Ending, PlainProcess, Process, Usage
from tiltyard.sandbox.usage import usage_of


class Ran(NamedTuple):
    ending: Ending
    printed: str


class Sandbox(NamedTuple):
    """It is plain data, so that workers in other processes can use it."""

    root: str  # a private folder, which is removed at the end
    address: str  # the keeper's socket; it is empty if programs are trusted, and so run unconfined

    def take_in(self, own: OwnFiles | None = None) -> str:
        """Returns a new folder with a copy of these files. The originals are not read again."""
        folder = tempfile.mkdtemp(dir=self.root)
        if own:
            copy_own(own, folder)
        return folder

    def start(self, command: Sequence[str], folder: str) -> Process:
        """Starts a program in a fresh copy of a folder from `take_in`. Raises OSError if the
        command cannot be started."""
        scratch = self.take_in()
        shutil.copytree(
            folder, scratch, symlinks=True, copy_function=shutil.copy, dirs_exist_ok=True
        )
        try:
            return _InScratch(self._started(command, scratch, FOR_PROGRAMS))
        except OSError:
            remove(scratch)
            raise

    def run(
        self, command: Sequence[str], folder: str, seconds: float, limits: Limits = FOR_COMPILERS
    ) -> Ran:
        """Runs a command to its end, in the folder itself. Raises OSError or Late."""
        pipe = Pipe(self._started(command, folder, limits))
        try:
            return pipe.exchange(b"", seconds, lambda _line: None)
        except Ended as ended:
            return Ran(Ending(ended.status, ended.cause), pipe.printed())
        finally:
            pipe.close()

    def _started(self, command: Sequence[str], folder: str, limits: Limits) -> Process:
        program, *arguments = command
        if os.path.dirname(program):  # Windows would look for it from our own folder.
            program = os.path.join(folder, program)
        if self.address:
            return ConfinedProcess(self.address, Order([program, *arguments], folder, limits))
        return _TrustedProcess([program, *arguments], folder, subprocess.PIPE)


class _TrustedProcess(PlainProcess):
    def usage(self) -> Usage:
        return usage_of(self._child.pid)


class _InScratch:
    """A process whose folder is removed when it stops."""

    def __init__(self, process: Process) -> None:
        self._process, self.folder = process, process.folder
        self.stdin, self.stdout, self.stderr = process.stdin, process.stdout, process.stderr

    def usage(self) -> Usage:
        return self._process.usage()

    def stop(self, patience: float = 0) -> Ending:
        ending = self._process.stop(patience)
        remove(self.folder)
        return ending
