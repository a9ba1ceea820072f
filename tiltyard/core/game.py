"""The protocol that a game's rules follow.

A state is frozen. A move is a short string, the same in play and in a save. Chance is one more
mover, whose moves come with weights, so that play can sample what a solver sums.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from tiltyard.core.errors import IllegalMove, MalformedMove, excerpt
from tiltyard.core.rules import Rules

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")

CHANCE = -1
HUMAN = "human"
FINISH = "finish"
"""A person answers this to have `Game.finisher` move for him. A record holds only those moves."""

Result = Literal["win", "loss", "draw"]
Events = tuple[object, ...]
"""Each event is a named tuple that ends with a `tag`, so that two kinds are never equal."""
Player = Callable[[Any, Random], str]
"""A computer player: given its view and its own dice, it names a move."""


class Outcome(NamedTuple):
    result: Result  # This is the first seat's result.
    ending: str


class Game(ABC, Generic[StateT, ViewT]):
    seats: ClassVar[int]
    presets: ClassVar[Mapping[str, Rules]]
    """Named rules. "classic" is the default."""
    skips_lone_moves: ClassVar[bool] = False
    """Whether a person's only legal move is made without asking."""
    notation: str
    """A pattern that all moves match: it tells a malformed move from an illegal one."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    @classmethod
    def create(cls, rules: Any, setup: Mapping[str, Any]) -> Self:
        """Makes the game that a record describes. Most games ignore `setup`."""
        return cls(rules)

    @abstractmethod
    def start(self) -> StateT: ...

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def mover(self, state: StateT) -> int:
        """The seat that moves next in an unfinished game, or CHANCE."""

    @abstractmethod
    def chances(self, state: StateT) -> Mapping[str, int]:
        """Chance's moves, each with a positive whole weight."""

    @abstractmethod
    def choices(self, state: StateT) -> Sequence[str]:
        """The moves of the seat that moves next."""

    @abstractmethod
    def view(self, state: StateT, seat: int) -> ViewT:
        """All that this seat may know, and nothing else."""

    @abstractmethod
    def after(self, state: StateT, move: str) -> tuple[StateT, Events]:
        """Returns the state and events after a legal move. Events hold no hidden information."""

    def obvious_move(self, state: StateT) -> str | None:
        """The one sensible move, where a newcomer would see at a glance that there is no other."""
        return None

    def finisher(self, state: StateT) -> Callable[[StateT], str]:
        """Returns what plays a decided contest out for a person. After its end, that gives ""."""
        return lambda _state: ""

    def has_secret(self, state: StateT) -> bool:
        """Whether the state holds the result of a move that a person at the table must not see."""
        return False

    def audited(self, state: StateT, move: str) -> Mapping[str, int]:
        """What a move of chance adds to the counts by which a player can check the dice."""
        return {}

    def score(self, state: StateT) -> int:
        """The score of a final state, in a game that has a table of best scores."""
        return 0

    def occasion(self, state: StateT) -> str:
        """Names this random draw, if its result should not depend on the moves before it."""
        return ""

    def legal_moves(self, state: StateT) -> Sequence[str]:
        if self.outcome(state):
            return ()
        return tuple(self.chances(state)) if self.mover(state) == CHANCE else self.choices(state)

    def apply(self, state: StateT, move: str) -> tuple[StateT, Events]:
        if move in self.legal_moves(state):
            return self.after(state, move)
        if isinstance(move, str) and re.fullmatch(self.notation, move, re.ASCII):
            raise IllegalMove("'{move}' cannot be played in this position", move=excerpt(move))
        raise MalformedMove("'{move}' is not a move of this game", move=excerpt(move))
