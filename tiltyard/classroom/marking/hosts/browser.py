"""Marks a Python program inside the browser's confined Python, which has no processes to kill."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from types import CodeType

from tiltyard.classroom.marking.dialogue import ANSWER_SECONDS, Dialogue, Ending
from tiltyard.classroom.marking.hosts import python
from tiltyard.classroom.marking.marker import STATEMENTS, mark
from tiltyard.classroom.marking.project import Files, Project, find_project
from tiltyard.i18n import language
from tiltyard.i18n.language import _
from tiltyard.sandbox.limits import MB

_TOOL = 3  # This is a number that `sys.monitoring` leaves free.


class _Over(BaseException):
    """The dialogue is over, so the program must stop."""


class _Colourless(str):
    """It stands for colorama, which the browser lacks, and for any of its functions and colours."""

    def __getattr__(self, name: str) -> "_Colourless":
        return self if not name.startswith("__") else object.__getattribute__(self, name)

    def __call__(self, *_arguments: object, **_options: object) -> None: ...


def mark_here(name: str, files: Files, entry: str, spoken: str) -> object:
    """Returns each rule's verdict, as JSON's own types."""
    language.use(spoken)
    sys.modules["colorama"] = _Colourless()  # type: ignore[assignment]
    project = find_project(files, STATEMENTS[name].topic, entry)
    return mark(STATEMENTS[name], project, lambda: partial(_run, project), seed=1).verdicts


def _run(project: Project, dialogue: Dialogue, seed: int, function: str) -> None:
    heard, due = bytearray(), time.monotonic() + ANSWER_SECONDS
    stop: Ending | None = None

    def watch(flooded: bool = False) -> None:
        nonlocal stop
        stop = stop or ("limit" if flooded else "hang" if time.monotonic() > due else None)
        if stop:
            raise _Over

    def show(data: bytes) -> None:
        heard.extend(b"" if stop else data)
        watch(flooded=len(heard) > MB)

    def ask() -> bytes:
        nonlocal stop, due
        sys.stdout.flush()
        typed = dialogue.answer(heard.decode(errors="replace"))
        stop, due = "left" if typed is None else None, time.monotonic() + ANSWER_SECONDS
        heard.clear()
        watch()
        return f"{typed}\n".encode()

    with TemporaryDirectory() as folder, chdir(folder):
        entry = project.write_into(Path(folder), PurePosixPath())[0]
        error = ""
        with suppress(_Over), _watched(folder, watch):
            error = python.run(entry, function, seed, python.Console(show, ask))
    if stop == "limit":
        flood = _("it printed over {limit} MB with no answer").format(limit=1)
        dialogue.end(heard[:2000].decode(errors="replace"), stop, flood)
    elif stop != "left":
        dialogue.end(heard.decode(errors="replace"), stop or ("crash" if error else "exit"), error)


@contextmanager
def _watched(folder: str, watch: Callable[[], object]) -> Iterator[None]:
    """Calls `watch` at each of the program's loops and calls, so no `except` can outlast it."""
    monitoring = vars(sys)["monitoring"]  # The browser's Python is newer than the oldest one.
    events = (monitoring.events.JUMP, monitoring.events.PY_START)

    def at_event(code: CodeType, *_place: int) -> object:
        return watch() if code.co_filename.startswith(folder) else monitoring.DISABLE

    monitoring.use_tool_id(_TOOL, "tiltyard")
    for event in events:
        monitoring.register_callback(_TOOL, event, at_event)
    monitoring.set_events(_TOOL, sum(events))
    try:
        yield
    finally:
        monitoring.free_tool_id(_TOOL)
        for name, module in list(sys.modules.items()):  # The next game must import them afresh.
            folders = getattr(module, "__dict__", {}).get("__path__", ())
            places = [getattr(module, "__file__", ""), *folders]
            if any(str(one).startswith(folder + os.sep) for one in places):
                del sys.modules[name]
