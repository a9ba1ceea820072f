"""What a front end asks of a game's text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from tiltyard.core.chance import dice
from tiltyard.core.game import Game, Outcome
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, Question, Row

GameT = TypeVar("GameT", bound=Game[Any, Any])


class Narrator(ABC, Generic[GameT]):
    def __init__(self, game: GameT, record: Record) -> None:
        self.game = game
        self.record = record

    @abstractmethod
    def opening(self) -> Lines: ...

    @abstractmethod
    def describe(self, event: Any, before: Any) -> Lines:
        """`before` is the state in which the event's move was made."""

    @abstractmethod
    def question(self, view: Any) -> Question: ...

    @abstractmethod
    def closing(self, state: Any, outcome: Outcome) -> Lines: ...

    @abstractmethod
    def summary(self) -> str:
        """A few words that tell this game from others in the history."""

    def tell(self, step: Step[Any]) -> list[Line | Row]:
        return [line for event in step.events for line in self.describe(event, step.before)]

    def any_of(self, messages: Sequence[str], turn: int) -> str:
        """One of the messages, translated: another one next turn, the same one in a replay."""
        first = dice(self.record.seed, "cosmetics", messages[0]).randrange(len(messages))
        return _(messages[(first + turn) % len(messages)])


def narrator_for(game: Game[Any, Any], record: Record) -> Narrator[Any]:
    module = import_module(f"tiltyard.games.{record.game}.text.narrator")
    found: Narrator[Any] = module.NARRATOR(game, record)
    return found
