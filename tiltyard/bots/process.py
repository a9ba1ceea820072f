"""A bot in a process of its own, so that a hang or a crash costs only its own game.

It reads a view as a line of JSON, and prints a move. This is no sandbox: the bot has all the
user's rights.
"""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tiltyard.bots.asking import forfeit, legal_weights
from tiltyard.bots.pipe import Pipe
from tiltyard.bots.views import View
from tiltyard.bots.wire import line_of, plain_fields, restored_refusal
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.core.names import RUN
from tiltyard.store.files import check_readable, os_cause

MOVE_SECONDS = 2
LOAD_SECONDS = 20
_PACKAGE_HOME = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


class RunOptions(NamedTuple):
    """Where a bot runs, and what it may do there."""

    folder: str = ""
    is_muted: bool = False
    clock: tuple[float, float] | None = None  # the seconds that it has in all, and gains by a move
    load_seconds: float | None = None


DEFAULT_OPTIONS = RunOptions()


class BotProcess:
    """A program in any language, named run:COMMAND."""

    is_positional = False

    def __init__(self, name: str, options: RunOptions = DEFAULT_OPTIONS) -> None:
        self.name, self._options = name, options
        self._start()

    def ask(self, views: Sequence[View], seed: float = 0) -> list[dict[str, float]]:
        return [self._move(view, seed) for view in views]

    def restart(self) -> None:
        """Loads the bot again in a new process, so that it remembers nothing."""
        self.close()
        self._start()

    def close(self) -> None:
        self._pipe.close()

    def _start(self) -> None:
        try:
            words = _command(self.name.removeprefix(RUN), self._options.folder)
            self._open(words, {})
        except (OSError, ValueError) as error:
            why = os_cause(error) if isinstance(error, OSError) else Refusal("check its quotes")
            cause = Refusal(
                "it cannot be started: {cause}; a command begins with a compiled program, or with "
                "an interpreter such as python or node",
                cause=why,
            )
            raise forfeit(self.name, None, cause) from None

    def _open(self, command: Sequence[str], variables: dict[str, str]) -> None:
        self._pipe = Pipe(command, self._options.folder, variables, self._options.is_muted)
        self._answers = 0
        self.lost: Forfeit | None = None  # why it hung or died

    def _move(self, view: View, seed: float) -> dict[str, float]:
        line = self._exchange(line_of({**plain_fields(view), "seed": seed}), view)
        answer: Any = line.decode(errors="replace").strip()
        with suppress(ValueError, RecursionError):
            answer = json.loads(answer)
        return legal_weights(answer, self.name, view)

    def _exchange(self, request: bytes, view: View | None) -> bytes:
        """A bot that has already hung or died forfeits without another wait."""
        if self.lost:
            raise self.lost.with_traceback(None)
        seconds = MOVE_SECONDS if self._answers else self._options.load_seconds or LOAD_SECONDS
        answer = self._pipe.exchange(request, seconds)
        if not self._answers:  # Loading is not on the clock.
            self._pipe.waited = 0
        self._answers += 1
        bank, gain = self._options.clock or (self._pipe.waited, 0)
        if answer is None and view and self._answers == 1:
            cause = Refusal(
                "it gave no answer in {seconds} s; it must flush its output after each move",
                seconds=seconds,
            )
        elif answer is None:
            cause = Refusal("it gave no answer in {seconds} s", seconds=seconds)
        elif not answer and (status := self._pipe.exit_status()):
            cause = Refusal("its process ended with the status {status}", status=status)
        elif not answer:
            cause = Refusal("its process ended")
        elif self._pipe.waited > bank + gain * self._answers:
            cause = Refusal(
                "it used up its time, which is {bank} s and {gain} s for each move",
                bank=bank,
                gain=gain,
            )
        else:
            return answer
        self.close()
        self.lost = forfeit(self.name, view, cause)
        raise self.lost


class BotFile(BotProcess):
    """A Python bot, named path/to/bot.py:name, which `child.py` runs. The two extend the protocol:
    the child says when the bot has loaded, takes a list of views, and explains faults."""

    _known: View | None

    def ask(self, views: Sequence[View], seed: float = 0) -> list[dict[str, float]]:
        fields = list(map(plain_fields, views, [self._known, *views[:-1]]))
        kind, self._known = type(views[0]), views[-1]
        request = {"views": fields, "seed": seed, "type": f"{kind.__module__}:{kind.__name__}"}
        try:
            answers: list[dict[str, float]] = self._reply(line_of(request), views[0])
        except Forfeit:
            if not self.lost or len(views) == 1:
                raise
            # Retry the views one by one: the bot may be only slow, or one view is at fault.
            self.restart()
            return [self.ask([view], seed)[0] for view in views]
        return answers

    def _start(self) -> None:
        check_readable(self.name.rpartition(":")[0], self._options.folder)
        paths = filter(None, (_PACKAGE_HOME, os.environ.get("PYTHONPATH")))
        self._open(
            [sys.executable, "-P", "-m", "tiltyard.bots.child", self.name, str(os.getpid())],
            {"PYTHONPATH": os.pathsep.join(paths), "PYTHONHASHSEED": "0"},
        )
        self._known = None
        try:
            self.is_positional = self._reply(b"", None)
        except Refusal:
            self.close()
            raise

    def _reply(self, request: bytes, view: View | None) -> Any:
        answer, refusal = json.loads(self._exchange(request, view))
        if refusal:
            raise restored_refusal(refusal)
        return answer


def _command(text: str, folder: str) -> list[str]:
    """A program beside the roster is found there, which Windows would not do by itself."""
    if os.name == "nt":  # There, a backslash is part of a path.
        text = text.replace("\\", "\\\\")
    program, *arguments = shlex.split(text) or [""]
    local = os.path.abspath(os.path.join(folder, program))
    is_local = os.path.dirname(program) or shutil.which(local) or os.path.isfile(f"{local}.exe")
    return [local if is_local else program, *arguments]
