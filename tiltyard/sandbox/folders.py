"""Copying a program's own files into the sandbox, and removing them again."""

import codecs
import os
import shutil
import stat
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.sandbox.limits import FOR_PROGRAMS, MB
from tiltyard.store.files import blamed_on

MAX_MEGABYTES = FOR_PROGRAMS.disk // 2
MAX_FILES = FOR_PROGRAMS.files // 2
_LEFT_OUT = (".git", ".idea", ".vs", ".vscode", "__pycache__")
_SCRIPTS = (".py", ".sh", ".js", ".mjs", ".cjs", ".java", ".c", ".cpp", ".rb", ".pl", ".php")
_BATCH_FILES = (".cmd", ".bat")


class OwnFiles(NamedTuple):
    folder: str
    names: Sequence[str] | None = None  # If these are given, nothing else in the folder is taken.
    never: Sequence[str] = ()  # These files are left out under any name.


def copy_own(own: OwnFiles, target: str) -> None:
    """Copies the files into `target`. Links are left out, as they may lead to other people's."""
    secret = [os.stat(path) for path in own.never if os.path.exists(path)]
    size = 0
    for count, name in enumerate(_names(own.folder) if own.names is None else own.names, start=1):
        with blamed_on(name):
            found = os.lstat(source := Path(own.folder, name))
        size += found.st_size
        if count > MAX_FILES or size > MAX_MEGABYTES * MB:
            raise Refusal(
                "its own files are past the limit of {megabytes} MB and {files} files",
                megabytes=MAX_MEGABYTES,
                files=MAX_FILES,
            )
        if stat.S_ISDIR(found.st_mode):
            Path(target, name).mkdir()
        elif stat.S_ISREG(found.st_mode) and not any(os.path.samestat(found, s) for s in secret):
            with blamed_on(name):
                data = source.read_bytes()
            Path(target, name).parent.mkdir(parents=True, exist_ok=True)
            Path(target, name).write_bytes(_as_clean_script(name, data))
            Path(target, name).chmod(0o700)  # A download loses the permission to run.


def remove(folder: str) -> None:
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.name == "posix" and os.path.exists(folder):
        # A program has made a folder that is locked, or too deep for Python.
        for command in (["chmod", "-R", "u+rwX"], ["rm", "-rf"]):
            subprocess.run([*command, folder], stderr=subprocess.DEVNULL)


def _names(folder: str) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [
            one
            for one in folders
            if one not in _LEFT_OUT and not Path(parent, one, "pyvenv.cfg").exists()
        ]
        yield from (os.path.relpath(Path(parent, one), folder) for one in folders + files)


def _as_clean_script(name: str, data: bytes) -> bytes:
    """Removes the byte-order mark and the line ends of Notepad, which shells and javac refuse."""
    plain = data.removeprefix(codecs.BOM_UTF8)
    if name.lower().endswith(_BATCH_FILES):
        return plain
    is_script = name.lower().endswith(_SCRIPTS) or plain.startswith(b"#!")
    return plain.replace(b"\r\n", b"\n") if is_script and b"\0" not in plain else data
