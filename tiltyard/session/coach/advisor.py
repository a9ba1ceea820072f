"""What the coach needs of each game."""

from abc import ABC, abstractmethod
from typing import Any

from tiltyard.core.advice import Advice, Measure
from tiltyard.core.progress import Progress
from tiltyard.session.coach.explainer import Explainer


class Advisor(ABC):
    explainer: type[Explainer[Any]]
    measure: Measure
    thresholds: tuple[float, float, float]
    """The least cost of an inaccuracy, a mistake and a blunder; docs/coach.md says why these."""

    @abstractmethod
    def __init__(self, game: Any, progress: Progress) -> None:
        """Solves the game, unless the cache has it."""

    @abstractmethod
    def advise(self, view: Any) -> Advice:
        """From the view alone, so advice cannot give away what the player may not know."""

    @abstractmethod
    def standing(self, state: Any, seat: int) -> float:
        """On the review's scale. Asked at the start, at the seat's decisions and at the end."""

    def is_graded(self, view: Any) -> bool:
        """False for a choice that is forced, or a matter of taste."""
        return True
