"""What the coach needs of each game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.core.advice import Advice, Measure
from tiltyard.core.game import Game
from tiltyard.core.match import Step
from tiltyard.core.progress import Progress, Work
from tiltyard.session.coach.explainer import Explainer


class Contest(NamedTuple):
    start: Any  # This is the state before the first step.
    steps: Sequence[Step[Any]]
    end: Any  # This is the state after the last step.


class Advisor(ABC):
    explainer: type[Explainer[Any]]
    measure: Measure
    thresholds: tuple[float, float, float]
    """The least cost of an inaccuracy, a mistake and a blunder. See docs/coach.md for why."""

    @abstractmethod
    def __init__(self, game: Any, progress: Progress) -> None:
        """Solves the game, unless the cache has it."""

    def preparation(self, view: Any) -> Work | None:
        """Slow work that `advise` would have to do first, for a front end to show progress."""
        return None

    @abstractmethod
    def advise(self, view: Any) -> Advice:
        """Appraises the moves from the view alone, so advice cannot reveal hidden information."""

    @abstractmethod
    def standing(self, state: Any, seat: int) -> float:
        """A state's worth on the review's scale: at the start, the seat's decisions and the end."""

    def answers(self, view: Any, move: str) -> Mapping[str, float]:
        """If both sides choose at once, the move's worth against each of the foe's moves."""
        return {}

    def is_graded(self, view: Any) -> bool:
        """Whether a choice is graded. One that is forced, or a matter of taste, is not."""
        return True

    def contests(
        self, game: Game[Any, Any], steps: Sequence[Step[Any]], end: Any
    ) -> Iterable[Contest]:
        """The parts of a game that are reviewed. The review's sums are their means."""
        return [Contest(game.start(), steps, end)]
