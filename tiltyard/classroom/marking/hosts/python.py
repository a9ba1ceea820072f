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
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

WAITING, CRASHED = b"\0?\n", b"\0!\n"
"""Every host prints these marks: one before each read, and the other before an uncaught error."""
_OF_A_TERMINAL = {
    "system": lambda _command: 0,
    "get_terminal_size": lambda *_stream: os.terminal_size((80, 24)),
    "getlogin": lambda: "student",
}
"""These stand in for functions of `os` that games use to clear the screen or to greet a player."""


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


def run(entry: str, function: str, seed: int, console: Console) -> str:
    """Returns the error that ended the program, with its place, or else nothing."""
    root, path = Path.cwd(), Path(entry).absolute()
    folders = [str(one) for one in path.parents if one.is_relative_to(root)]
    output = io.TextIOWrapper(console, "utf-8", "replace", write_through=True)  # type: ignore[type-var]
    keyboard = io.TextIOWrapper(io.BufferedReader(console), "utf-8")
    streams = {"stdin": keyboard, "stdout": output, "stderr": output}
    with ExitStack() as stack:
        stack.enter_context(_replaced(sys, **streams, argv=[str(path)], path=folders + sys.path))
        stack.enter_context(_replaced(os, **_OF_A_TERMINAL))
        stack.enter_context(_without_sleeps())
        stack.enter_context(_seeded(seed))
        stack.callback(os.chdir, root)
        os.chdir(path.parent)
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


@contextmanager
def _without_sleeps() -> Iterator[None]:
    pause = asyncio.sleep
    with _replaced(time, sleep=float), _replaced(asyncio, sleep=lambda _seconds: pause(0)):
        yield


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Makes every generator of `random` follow the seed, however the program seeds it."""
    random.seed(seed)

    class Seeded(random.Random):
        def seed(self, *_own: object, **_options: object) -> None:
            super().seed(random.random())

    replacements = {"Random": Seeded, "_urandom": random.randbytes}
    with _replaced(random, seed=lambda *_own, **_options: None, **replacements):
        yield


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
