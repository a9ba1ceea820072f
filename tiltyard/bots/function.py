"""A bot that is a function or a class of this process. It is asked as a `BotProcess` is."""

import sys
from collections.abc import Sequence
from typing import Any

from tiltyard.bots.asking import Bot, ask, forfeit, is_positional, raised
from tiltyard.bots.views import View


class BotFunction:
    def __init__(self, bot: Bot | type[Any]) -> None:
        self.name: str = getattr(bot, "__name__", type(bot).__name__)
        self._given = bot
        self._file = getattr(sys.modules.get(getattr(bot, "__module__", "")), "__file__", None)
        self.restart()
        self.is_positional = is_positional(self._bot)

    def ask(self, views: Sequence[View], seed: float = 0) -> list[dict[str, float]]:
        """The seed is not used: the generators of this process belong to the caller."""
        return ask(self._bot, self.name, views, self._file)

    def restart(self) -> None:
        """A class gets a new instance. A function cannot be made to forget."""
        try:
            self._bot: Bot = self._given() if isinstance(self._given, type) else self._given
        except Exception as error:
            raise forfeit(self.name, None, raised(error, self._file)) from error
