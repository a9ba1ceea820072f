"""Runs a bot file in this very process, which is the browser's confined Python.

`ConfinedBot` calls `load` and `move` from the engine. Each returns its result, the message of
a fault if there was one, and what the bot printed.
"""

import io
import random
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from tiltyard.bots.asking import Bot, ask, forfeit, is_positional, raised
from tiltyard.bots.views import View
from tiltyard.core.errors import Refusal
from tiltyard.i18n import language

KEPT_OUTPUT = 2000
Report = tuple[object, str, str]
_bots: dict[str, Bot] = {}


def load(language_code: str, name: str, source: bytes) -> Report:
    """The result says whether the bot is positional."""
    return _reported(lambda: _load(name, source), 0, language_code)


def move(language_code: str, name: str, views: Sequence[View], seed: float) -> Report:
    """The result has the bot's weights for each view."""
    path = name.rpartition(":")[0]
    return _reported(lambda: ask(_bots[name], name, views, path), seed, language_code)


def _load(name: str, source: bytes) -> bool:
    path, _, function = name.rpartition(":")
    Path(path).write_bytes(source)  # A traceback quotes its lines from the file.
    names: dict[str, Any] = {"__name__": Path(path).stem}
    try:
        exec(compile(source, path, "exec"), names)
        bot = names.get(function)
        bot = bot() if isinstance(bot, type) else bot
    except BaseException as error:
        raise forfeit(name, None, raised(error, path)) from None
    if not callable(bot):
        raise Refusal(
            "{place}: there is no function '{name}' in this file", place=path, name=function
        )
    _bots[name] = bot
    return is_positional(bot)


def _reported(run: Callable[[], object], seed: float, language_code: str) -> Report:
    random.seed(seed)
    result, fault, output = None, "", io.StringIO()
    try:
        with redirect_stdout(output), redirect_stderr(output):
            result = run()
    except Refusal as refusal:
        # The message is worded here, as the engine must not fill in a template of the bot's.
        language.use(language_code)
        fault = language.explain(refusal)
    return result, fault, output.getvalue()[-KEPT_OUTPUT:]
