"""What the coach's text needs of each game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from tiltyard.core.advice import Advice
from tiltyard.session.narrator import GameT


class Explainer(ABC, Generic[GameT]):
    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def label(self, move: str) -> str: ...

    @abstractmethod
    def place(self, view: Any) -> str:
        """Where in the game this is, in a word or two."""

    @abstractmethod
    def position(self, view: Any) -> str:
        """What the player was looking at, in a sentence."""

    @abstractmethod
    def why(self, view: Any, advice: Advice) -> str:
        """The reason for the best move, in one sentence."""

    def why_not(self, view: Any, advice: Advice, move: str) -> str:
        """What is wrong with a worse move."""
        return self.why(view, advice)

    def shown(self, advice: Advice) -> Sequence[str]:
        """The options to list."""
        return list(advice.options)
