"""A bot in a process of its own, so that a hang or a crash costs only its own game.

It reads a view as a line of JSON, and prints a move. A bot that the user names himself has all his
rights; a class's bots are started in the sandbox instead, through `RunOptions.launch`.
"""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tiltyard.bots.asking import forfeit, legal_weights
from tiltyard.bots.views import View
from tiltyard.bots.wire import line_of, plain_fields, restored_refusal
from tiltyard.core.errors import Forfeit, Refusal, excerpt
from tiltyard.core.names import RUN
from tiltyard.sandbox.command_line import program_file, words_of
from tiltyard.sandbox.pipe import Ended, Late, Pipe
from tiltyard.sandbox.process import PYTHON_MODULE, PlainProcess, Process
from tiltyard.store.files import check_readable, os_cause

T = TypeVar("T")
MOVE_SECONDS = 2
LOAD_SECONDS = 20
CHILD = "tiltyard.bots.child"
_MEASURED_EVERY = 500  # moves; a bot that answers at once may still compute in the background


class RunOptions(NamedTuple):
    launch: Callable[[], Process] | None = None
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
        if self.lost:  # A bot that has already hung or died forfeits without another wait.
            raise self.lost.with_traceback(None)
        try:
            return self._ask(views, seed)
        except Forfeit as fault:
            raise fault.having_printed(self._pipe.printed()) from None

    def restart(self) -> None:
        """Loads the bot again in a new process, so that it remembers nothing."""
        self.close()
        self._start()

    def close(self) -> None:
        self._pipe.close()

    def _start(self) -> None:
        try:
            process = (self._options.launch or self._own_process)()
        except (OSError, ValueError) as error:
            why = os_cause(error) if isinstance(error, OSError) else Refusal("check its quotes")
            cause = Refusal(
                "it cannot be started: {cause}; a command begins with a compiled program, or with "
                "an interpreter such as python or node",
                cause=why,
            )
            raise forfeit(self.name, None, cause) from None
        # The user's own bot may be asked about a whole table of positions at once.
        self._pipe = Pipe(process) if self._options.launch else Pipe(process, megabytes=16)
        self._is_shown = process.stderr is None
        self._answers, self._loading_seconds, self._stray_line = 0, 0.0, ""
        self.lost: Forfeit | None = None  # why it hung or died

    def _own_process(self) -> Process:
        program, *arguments = words_of(self.name.removeprefix(RUN)) or [""]
        # A program in the current folder comes first. `which` finds launchers such as npx.cmd too.
        local = program_file(os.path.abspath(program))
        found = local if local and os.access(local, os.X_OK) else shutil.which(program)
        return PlainProcess([found or program, *arguments], errors=_where_errors_go())

    def _ask(self, views: Sequence[View], seed: float) -> list[dict[str, float]]:
        answers = []
        for view in views:
            request = line_of({**plain_fields(view), "seed": seed})
            answer = self._exchange(request, view, partial(self._move_in, view._notation()))
            answers.append(legal_weights(answer, self.name, view))
        return answers

    def _move_in(self, notation: str, line: bytes) -> object:
        """A move or weights of moves, legal or not. Any other line is debugging output."""
        answer: Any
        answer = text = line.decode(errors="replace").replace("\ufeff", "").strip()
        if text.startswith(("{", '"')):
            with suppress(ValueError, RecursionError):
                answer = json.loads(text)
        named = answer if isinstance(answer, dict) else [answer]
        if any(re.fullmatch(notation, one) for one in named):
            return answer
        self._stray_line = text or self._stray_line
        if self._is_shown:
            with suppress(OSError):
                os.write(2, line)
        return None

    def _exchange(self, request: bytes, view: View | None, read: Callable[[bytes], T | None]) -> T:
        seconds = MOVE_SECONDS if self._answers else self._options.load_seconds or LOAD_SECONDS
        self._stray_line = ""
        try:
            answer = self._pipe.exchange(request, seconds, read)
        except Late:
            raise self._lose(view, self._with_stray_line(self._lateness(view, seconds))) from None
        except Ended as end:
            raise self._lose(view, end.cause or self._with_stray_line(_death(end))) from None
        self._answers += 1
        if self._options.clock:
            self._check_clock(view, *self._options.clock)
        return answer

    def _check_clock(self, view: View | None, bank: float, gain: float) -> None:
        if self._answers % _MEASURED_EVERY == 1:
            self._pipe.measure()
        if self._answers == 1:  # Loading is not on the clock.
            self._loading_seconds = self._pipe.spent
        if self._pipe.spent - self._loading_seconds > bank + gain * self._answers:
            cause = Refusal(
                "it used up its time, which is {bank} s and {gain} s for each move",
                bank=bank,
                gain=gain,
            )
            raise self._lose(view, cause)

    def _lateness(self, view: View | None, seconds: float) -> Refusal:
        if view and not self._answers:
            return Refusal(
                "it gave no answer in {seconds} s; it must read one line for each move and nothing "
                "else, and it must flush its output after each move",
                seconds=seconds,
            )
        return Refusal("it gave no answer in {seconds} s", seconds=seconds)

    def _with_stray_line(self, cause: Refusal) -> Refusal:
        if not self._stray_line:
            return cause
        line = excerpt(self._stray_line, 80)
        return Refusal("{cause}; it printed '{line}', which is not a move", cause=cause, line=line)

    def _lose(self, view: View | None, cause: Refusal) -> Forfeit:
        self.lost = forfeit(self.name, view, cause).having_printed(self._pipe.printed())
        self.close()
        return self.lost


class BotFile(BotProcess):
    """A Python bot, named path/to/bot.py:name, which `child.py` runs. The two extend the protocol:
    the child says when the bot has loaded, takes a pickled list of views, and explains faults."""

    def _start(self) -> None:
        if not self._options.launch:
            check_readable(self.name.rpartition(":")[0])
        super()._start()
        try:
            self.is_positional = self._reply(self._exchange(b"", None, bytes), None) is True
        except Refusal as fault:
            if isinstance(fault, Forfeit):
                fault.having_printed(self._pipe.printed())
            self.close()
            raise

    def _own_process(self) -> Process:
        return PlainProcess([*PYTHON_MODULE, CHILD, self.name], errors=_where_errors_go())

    def _ask(self, views: Sequence[View], seed: float) -> list[dict[str, float]]:
        # Seeding is slow. A class's meeting is never resumed, so one seed serves all its moves.
        is_seeded = self._options.launch and self._answers > 1
        request = pickle.dumps((views, None if is_seeded else seed), pickle.HIGHEST_PROTOCOL)
        try:
            line = self._exchange(request, views[0], bytes)
            if len(views) == 1 and (move := line[:-1].decode("latin-1")) in views[0].legal_moves:
                return [{move: 1.0}]
            answers = self._reply(line, views[0])
        except Forfeit:
            if not self.lost or len(views) == 1:
                raise
            # Retry the views one by one: the bot may be only slow, or one view is at fault.
            self.restart()
            return [self.ask([view], seed)[0] for view in views]
        if not isinstance(answers, list) or len(answers) != len(views):
            raise self._lose(views[0], _TAMPERED)
        return [legal_weights(a, self.name, view) for a, view in zip(answers, views, strict=True)]

    def _reply(self, line: bytes, view: View | None) -> Any:
        """The bot's own code runs in the child, so nothing that comes back is taken on trust."""
        try:
            answer, plain = json.loads(line)
            refusal = plain and restored_refusal(plain)
        except (ValueError, TypeError, RecursionError):
            raise self._lose(view, _TAMPERED) from None
        if not refusal:
            return answer
        raise self._lose(view, _TAMPERED) if view and type(refusal) is Refusal else refusal


_TAMPERED = Refusal("it wrote into the channel that carries its answers")


def _death(end: Ended) -> Refusal:
    if end.status:
        return Refusal("its process ended with the status {status}", status=end.status)
    return Refusal("its process ended")


def _where_errors_go() -> int | None:
    """They go to the terminal, unless the full-screen interface is running and would be garbled."""
    return subprocess.PIPE if sys.stderr is not sys.__stderr__ and os.isatty(2) else None
