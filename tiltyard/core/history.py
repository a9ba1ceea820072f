"""What is known about the games played so far."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, floor, sqrt
from typing import NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.core.game import Result
from tiltyard.core.record import Record


class Listed(NamedTuple):
    id: int
    head: Record | None  # without moves; None if it cannot be read
    result: Result | None  # from the first seat's side
    is_forfeited: bool = False


class Score(NamedTuple):
    """A person's results in one game, against chance or the computer.

    Retries, other people's games and a bot's forfeits are left out.
    """

    game: str
    wins: int
    losses: int
    draws: int


class Count(NamedTuple):
    """How often a random event happened, and how often its odds predicted."""

    seen: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def usual_range(self) -> tuple[int, int]:
        """The counts within two standard deviations of the expected one."""
        margin = 2 * sqrt(self.variance) + 1e-9
        return max(ceil(self.expected - margin), 0), floor(self.expected + margin)


class History(NamedTuple):
    games: Sequence[Listed]  # the latest first
    scores: Sequence[Score]
    accuracy: Mapping[int, float]  # by ID
    no_coach: Refusal | None  # why some accuracy could not be found
    audit: Mapping[str, Count]
    best_runs: Sequence[tuple[int, Listed]]  # by score, the best first
    reviewable: Collection[int]  # The IDs of the games that the coach can review.
    has_older: bool = False  # There are games that began before those that were asked for.
