"""A bot file in the browser. Its code runs only in the confined Python."""

import io
import random
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from tiltyard.bots import reports
from tiltyard.bots.asking import Weights
from tiltyard.bots.browser_sandbox import BROKEN, Confinement, Stopped
from tiltyard.bots.process import MOVE_SECONDS
from tiltyard.bots.views import View

T = TypeVar("T")
_LOAD_SECONDS = 10
_KEPT_OUTPUT = 2000


class ConfinedBot:
    """Making one and asking it both raise `Unanswered` at first, so they belong in a task."""

    lost = None  # A bot that hangs here does not forfeit.

    def __init__(self, name: str, confinement: Confinement) -> None:
        self.name, self.printed, self._confinement = name, "", confinement
        self.restart()

    def ask(self, views: Sequence[View], seed: float = 0) -> list[Weights]:
        call = (seed, reports.move, self.name, views)
        answer = self._confinement.call(_captured, *call, seconds=MOVE_SECONDS, afresh=False)
        return self._read(answer, partial(reports.read_move, self.name, views))

    def restart(self) -> None:
        call = (0, _load, self.name, Path(self.name.rpartition(":")[0]).read_bytes())
        answer = self._confinement.call(_captured, *call, seconds=_LOAD_SECONDS, afresh=True)
        self.is_positional = self._read(answer, partial(reports.read_load, self.name))

    def close(self) -> None:
        self._confinement.stop()

    def _read(self, answer: object, read: Callable[[object], T]) -> T:
        match answer:
            case [report, str(printed)]:
                self.printed = (self.printed + printed)[-_KEPT_OUTPUT:]
                with suppress(reports.Forged):
                    return read(report)
        raise Stopped(BROKEN)


def _captured(seed: float, work: Callable[..., object], *arguments: object) -> tuple[object, str]:
    """Runs in the confined Python, and returns the work's report with what the bot printed."""
    random.seed(seed)
    with redirect_stdout(output := io.StringIO()), redirect_stderr(output):
        return work(*arguments), output.getvalue()[-_KEPT_OUTPUT:]


def _load(name: str, source: bytes) -> reports.Report:
    Path(name.rpartition(":")[0]).write_bytes(source)
    return reports.load(name)
