"""Calling a bot, and making sense of what comes back."""

import random
import traceback
from collections.abc import Callable, Mapping, Sequence
from math import inf
from numbers import Real
from typing import Any, TypeVar

from tiltyard.bots.views import View, position
from tiltyard.core.errors import Forfeit, Refusal, excerpt

Answer = str | Mapping[str, float]
Bot = Callable[[Any], Answer]
BotT = TypeVar("BotT", bound=Callable[..., object])


def positional(bot: BotT) -> BotT:
    """Declare that a duel bot's answer depends only on `view.me` and `view.foe`.

    It then gets exact odds and the fast simulator. To mix its moves it returns their weights.
    """
    setattr(bot, "tiltyard_positional", True)  # noqa: B010 - a function has no typed attributes
    return bot


def is_positional(bot: object) -> bool:
    return getattr(bot, "tiltyard_positional", False) is True


def ask(bot: Bot, name: str, views: Sequence[View]) -> list[dict[str, float]]:
    """The weights of its moves in each view. Raises Forfeit at the first fault."""
    dice = random.getstate() if is_positional(bot) else None
    answers = []
    for view in views:
        try:
            answer = bot(view)
        except (Exception, SystemExit) as error:
            raise forfeit(name, view, raised(error)) from error
        if (weights := _weights(answer, view.legal_moves)) is None:
            illegal = Refusal(
                "it returned {answer}, and the legal moves are: {moves}",
                answer=excerpt(repr(answer), 80),
                moves=excerpt(", ".join(view.legal_moves), 80),
            )
            raise forfeit(name, view, illegal)
        answers.append(weights)
    if dice and dice != random.getstate():  # Its table would hold one throw as if it were the rule.
        cause = Refusal("a positional bot must return weights, and not throw dice of its own")
        raise forfeit(name, views[0], cause)
    return answers


def forfeit(name: str, view: View | None, cause: Refusal) -> Forfeit:
    place = position(view) if view else Refusal("while loading")
    return Forfeit("{bot} forfeits ({place}): {cause}", bot=name, place=place, cause=cause)


def raised(error: BaseException) -> Refusal:
    frames = traceback.extract_tb(error.__traceback__)
    return Refusal(
        "it raised {error} at line {line}",
        error=excerpt(f"{type(error).__name__}: {error}", 200),
        line=getattr(error, "lineno", None) or frames[-1].lineno,
    )


def _weights(answer: object, legal: Sequence[str]) -> dict[str, float] | None:
    weights = {answer: 1} if isinstance(answer, str) else answer
    if not isinstance(weights, Mapping):
        return None
    if not all(isinstance(w, Real) and 0 <= float(w) < inf for w in weights.values()):
        return None
    wanted = {str(move): float(weight) for move, weight in weights.items() if weight}
    return wanted if wanted and all(move in legal for move in wanted) else None
