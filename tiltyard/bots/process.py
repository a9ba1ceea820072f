"""A bot file, run in a process of its own so that a hang or a crash costs only its own game.

This is no sandbox: the bot has all the user's rights.
"""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from tiltyard.bots.asking import forfeit
from tiltyard.bots.views import View
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.store.files import check_readable

MOVE_SECONDS = 2
LOAD_SECONDS = 20
_TICKS_A_SECOND = 10
_PACKAGE_HOME = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


class BotProcess:
    def __init__(self, spec: str) -> None:
        """`spec` is path/to/bot.py:name."""
        check_readable(spec.rpartition(":")[0])
        self.name = spec
        self._lost: Forfeit | None = None
        self.is_positional: bool = self._start()

    def ask(self, views: Sequence[View], seed: float = 0) -> list[dict[str, float]]:
        """Asks the bot. A bot that has already hung or died forfeits without another wait."""
        if self._lost:
            raise self._lost.with_traceback(None)
        with suppress(OSError):
            pickle.dump((seed, views), self._requests)
            self._requests.flush()
        try:
            answers: list[dict[str, float]] = self._reply(views[0], MOVE_SECONDS)
        except Forfeit:
            if not self._lost or len(views) == 1:
                raise
            # Retry the views one by one: the bot may be only slow, or one view is at fault.
            self.restart()
            return [self.ask([view], seed)[0] for view in views]
        return answers

    def restart(self) -> None:
        """Loads the bot again in a new process, so that it remembers nothing."""
        self._stop()
        self._lost = None
        self._start()

    def _start(self) -> bool:
        paths = filter(None, (_PACKAGE_HOME, os.environ.get("PYTHONPATH")))
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", "tiltyard.bots.child", self.name, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if _is_terminal_taken() else None,
            env=dict(os.environ, PYTHONPATH=os.pathsep.join(paths), PYTHONHASHSEED="0"),
            # Ctrl-C is for the game, which then stops the bot. Each system heeds one of these.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert child.stdin
        self._requests = child.stdin
        self._replies: SimpleQueue[Any] = SimpleQueue()
        self._stop = weakref.finalize(self, _stop, child)
        threading.Thread(target=_listen, args=(child.stdout, self._replies), daemon=True).start()
        return bool(self._reply(None, LOAD_SECONDS))

    def _reply(self, view: View | None, seconds: int) -> Any:
        # The wait is counted in ticks, so Ctrl-Z or a suspend costs the bot one tick at most.
        for _ in range(seconds * _TICKS_A_SECOND):
            with suppress(Empty):
                reply = self._replies.get(timeout=1 / _TICKS_A_SECOND)
                cause = Refusal("its process ended")
                break
        else:
            reply, cause = None, Refusal("it gave no answer in {seconds} s", seconds=seconds)
        if reply is None:
            self._stop()
            self._lost = forfeit(self.name, view, cause)
            raise self._lost
        if isinstance(reply, Refusal):
            raise reply
        return reply


def _is_terminal_taken() -> bool:
    """Whether the full-screen interface is running, which a bot's print() would garble."""
    return sys.stderr is not sys.__stderr__ and os.isatty(2)


def _listen(pipe: IO[bytes], replies: SimpleQueue[Any]) -> None:
    with suppress(EOFError, pickle.UnpicklingError, OSError), pipe:
        while True:
            replies.put(pickle.load(pipe))
    replies.put(None)


def _stop(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    child.wait()
    with suppress(OSError):
        assert child.stdin
        child.stdin.close()
