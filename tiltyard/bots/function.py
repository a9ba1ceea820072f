"""A bot that is a function or a class in this process, with the interface of `BotProcess`."""

import sys
from collections.abc import Sequence
from typing import Any

from tiltyard.bots.asking import Bot, Weights, ask, forfeit, is_positional, raised
from tiltyard.bots.views import View


def name_of(bot: object) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


class BotFunction:
    lost = None  # Only a process can hang or die.

    def __init__(self, bot: Bot | type[Any]) -> None:
        self.name, self._given = name_of(bot), bot
        self._file = getattr(sys.modules.get(getattr(bot, "__module__", "")), "__file__", None)
        self.restart()
        self.is_positional = is_positional(self._bot)

    def ask(self, views: Sequence[View], seed: float = 0) -> list[Weights]:
        """Asks the bot. The seed is ignored: this process's generators belong to the caller."""
        return list(ask(self._bot, self._file, self.name, views))

    def close(self) -> None:
        """There is no process to stop."""

    def restart(self) -> None:
        """Makes a new instance if the bot is a class. A function's state cannot be reset."""
        try:
            self._bot: Bot = self._given() if isinstance(self._given, type) else self._given
        except Exception as error:
            raise forfeit(self.name, None, raised(error, self._file)) from error
