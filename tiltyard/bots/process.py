"""A bot in a process of its own, so that a hang or a crash costs only its own game."""

import json
import pickle
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from tiltyard.bots import reports
from tiltyard.bots.asking import Weights, forfeit, legal_weights
from tiltyard.bots.views import View
from tiltyard.core.errors import Forfeit, Refusal, excerpt
from tiltyard.sandbox.process import Ended
from tiltyard.sandbox.program import Late, Program
from tiltyard.store.files import os_cause

T = TypeVar("T")
MOVE_SECONDS = 2
LOAD_SECONDS = 20
CHILD = "tiltyard.bots.child"
# A bot's use of the machine is measured after so many moves, even if it answers at once.
_MEASURED_EVERY = 500
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class BotProcess:
    """A program in any language. It reads a view as a line of JSON, and prints a move."""

    is_positional = False

    def __init__(
        self,
        name: str,
        launch: Callable[[], Program],
        clock: tuple[float, float] | None = None,
        load_seconds: float | None = None,
    ) -> None:
        """A class's bot has a `clock`: the seconds that it has in all, and gains by each move."""
        self.name, self._launch, self._clock, self._load_seconds = name, launch, clock, load_seconds
        self._start()

    def ask(self, views: Sequence[View], seed: float = 0) -> list[Weights]:
        if self.lost:  # A bot that has already hung or died forfeits without another wait.
            raise self.lost.with_traceback(None)
        try:
            return self._ask(views, seed)
        except Forfeit as fault:
            raise fault.having_printed(self._program.printed()) from None

    def restart(self) -> None:
        """Loads the bot again in a new process, so that it remembers nothing."""
        self.close()
        self._start()

    def close(self) -> None:
        self._program.close()

    def _start(self) -> None:
        try:
            self._program = self._launch()
        except (OSError, ValueError) as error:
            why = os_cause(error) if isinstance(error, OSError) else Refusal("check its quotes")
            cause = Refusal(
                "it cannot be started: {cause}; a command begins with a compiled program, or with "
                "an interpreter such as python or node",
                cause=why,
            )
            raise forfeit(self.name, None, cause) from None
        self._answers, self._loading_seconds, self._stray_line = 0, 0.0, ""
        self.lost: Forfeit | None = None  # This says why it hung or died.

    def _ask(self, views: Sequence[View], seed: float) -> list[Weights]:
        answers = []
        for view in views:
            request = f"{_ENCODER.encode({**_as_dict(view), 'seed': seed})}\n".encode()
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
        return None

    def _exchange(self, request: bytes, view: View | None, read: Callable[[bytes], T | None]) -> T:
        seconds = MOVE_SECONDS if self._answers else self._load_seconds or LOAD_SECONDS
        self._stray_line = ""
        try:
            answer = self._program.exchange(request, seconds, read)
        except Late:
            cause = Refusal("it gave no answer in {seconds} s", seconds=seconds)
            if view and not self._answers:
                cause = Refusal(
                    "it gave no answer in {seconds} s; it must read one line for each move and "
                    "nothing else, and it must flush its output after each move",
                    seconds=seconds,
                )
            raise self._lose(view, self._with_stray_line(cause)) from None
        except Ended as end:
            cause = Refusal("its process ended")
            if end.status:
                cause = Refusal("its process ended with the status {status}", status=end.status)
            raise self._lose(view, end.cause or self._with_stray_line(cause)) from None
        self._answers += 1
        if self._clock:
            self._check_clock(view, *self._clock)
        return answer

    def _check_clock(self, view: View | None, bank: float, gain: float) -> None:
        if self._answers % _MEASURED_EVERY == 1:
            self._program.look()
        if self._answers == 1:  # Loading is not on the clock.
            self._loading_seconds = self._program.spent
        if self._program.spent - self._loading_seconds > bank + gain * self._answers:
            cause = Refusal(
                "it used up its time, which is {bank} s and {gain} s for each move",
                bank=bank,
                gain=gain,
            )
            raise self._lose(view, cause)

    def _with_stray_line(self, cause: Refusal) -> Refusal:
        if not self._stray_line:
            return cause
        line = excerpt(self._stray_line, 80)
        return Refusal("{cause}; it printed '{line}', which is not a move", cause=cause, line=line)

    def _lose(self, view: View | None, cause: Refusal) -> Forfeit:
        self.lost = forfeit(self.name, view, cause).having_printed(self._program.printed())
        self.close()
        return self.lost


class BotFile(BotProcess):
    """A Python bot, named path/to/bot.py:name, which `child.py` runs."""

    def _start(self) -> None:
        super()._start()
        self._unpack = None  # The bot's process makes views from packed ones with this function.
        try:
            line = self._exchange(b"", None, bytes)
            self.is_positional = self._read(line, None, partial(reports.read_load, self.name))
        except Refusal as fault:
            if isinstance(fault, Forfeit):
                fault.having_printed(self._program.printed())
            self.close()
            raise

    def _ask(self, views: Sequence[View], seed: float) -> list[Weights]:
        # Seeding is slow. A class's meeting is never resumed, so one seed serves all its moves.
        is_seeded = self._clock and self._answers > 1
        unpack, packed = getattr(views[0], "unpack", None), getattr(views[0], "packed", None)
        # A function is slow to pickle, so it is sent only when it changes.
        news, self._unpack = None if unpack is self._unpack else unpack, unpack
        sent = (news, packed, None if packed else views, None if is_seeded else seed)
        request = pickle.dumps(sent, pickle.HIGHEST_PROTOCOL)
        try:
            line = self._exchange(request, views[0], bytes)
        except Forfeit:
            if len(views) == 1:
                raise
            # The views are retried one by one: the bot may be only slow, or one view is at fault.
            self.restart()
            return [self.ask([view], seed)[0] for view in views]
        if len(views) == 1 and (move := line[:-1].decode("latin-1")) in views[0].legal_moves:
            return [{sys.intern(move): 1.0}]  # An interned move is quicker to look up in a history.
        return self._read(line, views[0], partial(reports.read_move, self.name, views))

    def _read(self, line: bytes, view: View | None, read: Callable[[object], T]) -> T:
        try:
            return read(json.loads(line))
        except Refusal:
            raise
        except (ValueError, RecursionError):
            cause = Refusal("it wrote into the channel that carries its answers")
            raise self._lose(view, cause) from None


def _as_dict(view: Any) -> dict[str, Any]:
    """JSON would write a named tuple, such as a fighter, as a list."""
    fields = view._asdict().items()
    return {name: one._asdict() if hasattr(one, "_asdict") else one for name, one in fields}
