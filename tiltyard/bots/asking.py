"""Calling a bot, and making sense of what comes back."""

import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf
from numbers import Real
from typing import Any, TypeVar

from tiltyard.bots.views import View
from tiltyard.core.errors import Forfeit, Refusal, excerpt
from tiltyard.i18n.language import N_

Answer = str | Mapping[str, float]
Weights = dict[str, float]
Bot = Callable[[Any], Answer]
BotT = TypeVar("BotT", bound=Callable[..., object])
_NO_INPUT = "EOFError: EOF when reading a line"

ILLEGAL = N_("it returned {answer}, and the legal moves are: {moves}")
RAISED = N_("it raised {error}")
RAISED_AT = N_("it raised {error} at line {line} of {file}")
CALLS_INPUT = N_(
    "it calls input() at line {line} of {file}, but nobody types for a bot; remove the call, "
    "or put it under if __name__ == '__main__'"
)
THROWS_DICE = N_("a positional bot must return weights, and not throw dice of its own")
WAVERS = N_(
    "it is not positional, as it answered this position in two ways; to mix its moves, "
    "a positional bot must return weights"
)
CAUSES = (ILLEGAL, RAISED, RAISED_AT, CALLS_INPUT, THROWS_DICE)  # `ask` can find these causes.


def positional(bot: BotT) -> BotT:
    """Declare that a duel bot's answer depends only on `view.me` and `view.foe`.

    It then gets exact odds and the fast simulator. To mix its moves it returns their weights.
    """
    setattr(bot, "tiltyard_positional", True)  # noqa: B010 - a function has no typed attributes
    return bot


def is_positional(bot: object) -> bool:
    return getattr(bot, "tiltyard_positional", False) is True


def ask(bot: Bot, file: str | None, name: str, views: Sequence[View]) -> Iterator[Weights]:
    """Yields the bot's move weights for each view. Raises Forfeit at the first fault.

    `file` holds the bot's own code, so that an error can be traced to a line of it.
    """
    dice = random.getstate() if is_positional(bot) else None
    for view in views:
        try:  # Reading an answer can also run the bot's code, if it is a custom object.
            answer = bot(view)
            weights = _weights(answer, view.legal_moves)
            shown = "" if weights else excerpt(repr(answer), 80)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise forfeit(name, view, raised(error, file)) from error
        if not weights:
            raise _illegal(shown, name, view)
        yield weights
    if dice and dice != random.getstate():  # Exact odds would take one random pick for its rule.
        raise forfeit(name, views[0], Refusal(THROWS_DICE))


def name_of(bot: object) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


class BotFunction:
    """A bot that is a function or a class in this process, with the interface of `BotProcess`."""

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


def legal_weights(answer: object, name: str, view: View) -> Weights:
    """Checks an answer that came as JSON, or as plain text."""
    with suppress(OverflowError):
        if weights := _weights(answer, view.legal_moves):
            return weights
    raise _illegal(excerpt(repr(answer), 80), name, view)


def _illegal(answer: str, name: str, view: View) -> Forfeit:
    moves = excerpt(", ".join(view.legal_moves), 80)
    return forfeit(name, view, Refusal(ILLEGAL, answer=answer, moves=moves))


def forfeit(name: str, view: View | None, cause: Refusal) -> Forfeit:
    place = view._position() if view else Refusal("while loading")
    return Forfeit("{bot} forfeits ({place}): {cause}", bot=name, place=place, cause=cause)


def raised(error: BaseException, file: str | None) -> Refusal:
    """Describes the error, at the last line of the bot's own file if the traceback has one."""
    places = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    text = f"{type(error).__name__}: "
    with suppress(Exception):
        text += error.msg if isinstance(error, SyntaxError) else str(error)
    own = [place for place in places if place[0] == file]
    foreign = [place for place in places[1:] if not place[0].startswith("<frozen")]
    if not (found := own[-1:] or foreign[:1]):
        return Refusal(RAISED, error=excerpt(text, 200))
    template, (path, line) = CALLS_INPUT if text == _NO_INPUT else RAISED_AT, found[0]
    return Refusal(template, error=excerpt(text, 200), line=line, file=os.path.basename(path))


def _weights(answer: object, legal: Sequence[str]) -> Weights:
    """Returns the answer as weights by move, or an empty dict if the answer is not legal."""
    if type(answer) is str:  # This is by far the commonest answer.
        return {answer: 1.0} if answer in legal else {}
    weights = {answer: 1} if isinstance(answer, str) else answer
    if not isinstance(weights, Mapping):
        return {}
    if not all(isinstance(w, Real) and 0 <= float(w) < inf for w in weights.values()):
        return {}
    wanted = {str(move): float(weight) for move, weight in weights.items() if float(weight)}
    if not wanted or not all(move in legal for move in wanted):
        return {}
    # Weights near the ends of a float's range are rescaled, so that they can be summed.
    scale = 1 if 1e-300 < (most := max(wanted.values())) < 1e300 else most
    return {legal[legal.index(move)]: weight / scale for move, weight in wanted.items()}
