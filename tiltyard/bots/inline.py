"""A bot file that runs in this process, for the browser, which has no other.

The page watches the clock, and stops the whole engine if the bot's code does not return.
"""

import io
import os
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from tiltyard.bots.asking import ask, forfeit, is_positional, raised
from tiltyard.bots.views import View
from tiltyard.core.errors import Refusal

watch: Callable[[bool], object] | None = None
"""The browser sets this. It is told when a bot's code starts and stops running."""
_KEPT_OUTPUT = 2000


class InlineBot:
    lost = None  # Only a process can hang or die.

    def __init__(self, spec: str) -> None:
        self.name, self.printed = spec, ""
        self._path, _, self._function = spec.rpartition(":")
        self._source = Path(self._path).read_bytes()
        self.restart()
        self.is_positional = is_positional(self._bot)

    def ask(self, views: Sequence[View], seed: float = 0) -> list[dict[str, float]]:
        with self._running(seed):
            return ask(self._bot, self.name, views, self._path)

    def close(self) -> None:
        """There is no process to stop."""

    def restart(self) -> None:
        names: dict[str, Any] = {"__name__": os.path.splitext(self._path)[0]}
        try:
            with self._running(0):
                exec(compile(self._source, self._path, "exec"), names)
                bot = names.get(self._function)
                bot = bot() if isinstance(bot, type) else bot
        except BaseException as error:
            raise forfeit(self.name, None, raised(error, self._path)) from None
        if not callable(bot):
            raise Refusal(
                "{place}: there is no function '{name}' in this file",
                place=self._path,
                name=self._function,
            )
        self._bot = bot

    @contextmanager
    def _running(self, seed: float) -> Iterator[None]:
        assert watch
        random.seed(seed)
        watch(True)
        output = io.StringIO()
        try:
            with redirect_stdout(output), redirect_stderr(output):
                yield
        finally:
            watch(False)
            self.printed = (self.printed + output.getvalue())[-_KEPT_OUTPUT:]
