"""A bot file, which runs in another Python: a process of its own, or the browser's confined one.

There, `load` and `move` each make a report: a result, and the cause of a fault if there was one.
It comes back as JSON, which the bot can forge, so the two `read_` functions check all of it.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from tiltyard.bots import asking
from tiltyard.bots.asking import Bot, Weights, forfeit, legal_weights
from tiltyard.bots.views import View
from tiltyard.core.errors import Forfeit, Refusal, excerpt

Report = tuple[Any, tuple[str, dict[str, object]] | None]
_loaded: dict[str, tuple[Bot, str]] = {}  # Each bot is kept with its file, under its name.


class Forged(ValueError):
    """What came back is not a report."""


def load(name: str) -> Report:
    """The result says whether the bot is positional. It is None if there is no such function."""
    file, _, function = name.rpartition(":")
    path = os.path.abspath(file)
    try:
        exec(compile(Path(path).read_bytes(), path, "exec"), vars(module := _new_module(path)))
        bot = getattr(module, function, None)
        bot = bot() if isinstance(bot, type) else bot
    except BaseException as error:
        cause = asking.raised(error, path)
        return None, (cause.template, cause.facts)
    if not callable(bot):
        return None, None
    _loaded[name] = bot, path
    return asking.is_positional(bot), None


def move(name: str, views: Sequence[View]) -> Report:
    """The result has the bot's weights for each view, up to its first fault."""
    answers: list[Weights] = []
    try:
        answers.extend(asking.ask(*_loaded[name], name, views))
    except Forfeit as fault:
        cause: Any = fault.facts["cause"]
        return answers, (cause.template, cause.facts)
    return answers, None


def read_load(name: str, report: object) -> bool:
    """Returns whether the bot is positional. Raises Refusal or Forged."""
    file, _, function = name.rpartition(":")
    match report:
        case [bool(positional), None]:
            return positional
        case [None, None]:
            raise Refusal(
                "{place}: there is no function '{name}' in this file", place=file, name=function
            )
        case [None, cause]:
            raise forfeit(name, None, _read_cause(cause))
    raise Forged


def read_move(name: str, views: Sequence[View], report: object) -> list[Weights]:
    """Raises Forfeit or Forged."""
    match report:
        case [list(answers), None] if len(answers) == len(views):
            return [legal_weights(one, name, views[at]) for at, one in enumerate(answers)]
        case [list(answers), cause]:  # A fault after the last answer is put at the first view.
            raise forfeit(name, views[len(answers) % len(views)], _read_cause(cause))
    raise Forged


def _read_cause(cause: object) -> Refusal:
    """The template and its facts are kept apart, so that the game can still translate it."""
    match cause:
        case [str(template), dict(facts)] if template in asking.CAUSES:
            names = ("answer", "moves", "error", "line", "file")
            return Refusal(template, **{one: excerpt(facts.get(one), 500) for one in names})
    raise Forged


def _new_module(path: str) -> ModuleType:
    """It is named after its file, unless that would hide another module."""
    name = Path(path).stem.replace(".", "_")
    if name in sys.modules or name in sys.stdlib_module_names:
        name += "_bot"
    spec = ModuleSpec(name, SourceFileLoader(name, path), origin=path)
    spec.has_location = True  # This gives the bot its __file__.
    sys.modules[name] = module_from_spec(spec)
    return sys.modules[name]
