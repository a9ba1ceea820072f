"""What the coach's text needs of each game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from tiltyard.core.advice import SURE, Advice
from tiltyard.i18n.language import _
from tiltyard.session.narrator import GameT


class Explainer(ABC, Generic[GameT]):
    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def label(self, move: str) -> str: ...

    def label_in(self, view: Any, move: str) -> str:
        """The label of a move that means something else in each position."""
        return self.label(move)

    @abstractmethod
    def place(self, view: Any) -> str:
        """Where in the game this is, in a word or two."""

    @abstractmethod
    def position(self, view: Any) -> str:
        """What the player was looking at, in a sentence."""

    @abstractmethod
    def why(self, view: Any, advice: Advice) -> str:
        """Names the best move, and says what sets it apart from the next best."""

    def why_not(self, view: Any, advice: Advice, move: str) -> str:
        """What is wrong with a worse move."""
        return self.why(view, advice)

    def heading(self, view: Any) -> str:
        """What the figures are, if the measure's own heading does not say enough."""
        return ""

    def shown(self, advice: Advice) -> Sequence[str]:
        """The options to list. There are none where all would show one result."""
        return [] if advice.foregone else list(advice.options)


def with_outlook(advice: Advice, reason: str) -> str:
    """Adds that the game is as good as won, if it is so with the best move."""
    if advice.measure == "chance" and advice.options[advice.best].worth >= SURE:
        return _("You have as good as won. {reason}").format(reason=reason)
    return reason
