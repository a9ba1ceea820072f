"""Runs a student's Python program in this process, which must already be confined."""

import asyncio
import io
import os
import pkgutil  # noqa: F401 - runpy needs it, and every game would otherwise import it afresh.
import random
import runpy
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

WAITING, CRASHED = b"\0?\n", b"\0!\n"
"""Every host prints these marks: one before each read, and the other before an uncaught error."""
_ASYNC_SLEEP = asyncio.sleep


class Console(io.RawIOBase):
    """A program's input and output. Each read asks for exactly one line."""

    def __init__(self, show: Callable[[bytes], object], ask: Callable[[], bytes]) -> None:
        self._show, self._ask = show, ask

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._show(bytes(data))
        return len(data)

    def readinto(self, buffer: Any) -> int:
        line = self._ask()
        buffer[: len(line)] = line
        return len(line)

    def close(self) -> None:
        """`exit()` closes the input, but the output must go on."""


class _SeededRandom(random.Random):
    def seed(self, *_own: object, **_options: object) -> None:
        super().seed(random.random())


def run(entry: str, function: str, seed: int, console: Console) -> str:
    """Returns the error that ended the program, with its place, or else nothing. The program
    never sleeps or clears the screen, and follows our seed however it seeds `random` itself."""
    random.seed(seed)
    root, path = Path.cwd(), Path(entry).absolute()
    folders = [str(one) for one in path.parents if one.is_relative_to(root)]
    output = io.TextIOWrapper(console, "utf-8", "replace", write_through=True)  # type: ignore[type-var]
    keyboard = io.TextIOWrapper(io.BufferedReader(console), "utf-8")
    with (
        _replaced(sys, stdin=keyboard, stdout=output, stderr=output),
        _replaced(sys, argv=[str(path)], path=folders + sys.path),
        _replaced(os, system=lambda _command: 0, getlogin=lambda: "student"),
        _replaced(os, get_terminal_size=lambda *_stream: os.terminal_size((80, 24))),
        _replaced(time, sleep=float),
        _replaced(asyncio, sleep=lambda _seconds: _ASYNC_SLEEP(0)),
        _replaced(random, seed=lambda *_own, **_options: None),
        _replaced(random, Random=_SeededRandom, _urandom=random.randbytes),
        chdir(path.parent),
    ):
        try:
            names = runpy.run_path(str(path), run_name="__main__")
            if function:
                names[function]()
            for thread in threading.enumerate()[1:]:  # The game may be played in one of these.
                if not thread.daemon:
                    thread.join()
        except SystemExit as stop:
            if not isinstance(stop.code, int | None):
                print(stop.code)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if frame.filename.startswith(str(root))]
            lines = traceback.format_list(own[-1:]) + traceback.format_exception_only(error)
            return "".join(lines).replace(f"{root}{os.sep}", "")
        finally:
            sys.stdout.flush()
    return ""


@contextmanager
def _replaced(owner: object, **values: object) -> Iterator[None]:
    usual = {name: getattr(owner, name) for name in values}
    vars(owner).update(values)
    try:
        yield
    finally:
        vars(owner).update(usual)


def main() -> None:
    """The sandbox calls this, with the entry point, the seed and the function as arguments."""
    _host, entry, seed, function = sys.argv
    sys.dont_write_bytecode = True
    keyboard, screen = os.fdopen(0, "rb"), os.fdopen(1, "wb")

    def show(data: bytes) -> None:
        screen.write(data)
        if b"\n" in data:
            screen.flush()

    def ask() -> bytes:
        sys.stdout.flush()
        show(WAITING)
        return keyboard.readline()

    if error := run(entry, function, int(seed), Console(show, ask)):
        show(CRASHED + error.encode(errors="replace"))
    screen.flush()
    os._exit(0)
