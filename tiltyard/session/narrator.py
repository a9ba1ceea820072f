"""What a front end asks of a game's text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from tiltyard.core.chance import dice
from tiltyard.core.game import Game, Outcome
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line, Lines, Question, Row

GameT = TypeVar("GameT", bound=Game[Any, Any])


class Narrator(ABC, Generic[GameT]):
    leaving_key = "Ctrl-C"  # This key leaves line mode. Q does so only if it is named here.
    is_secret = False  # Whether line mode hides what is typed.

    def __init__(self, game: GameT, record: Record) -> None:
        self.game = game
        self.record = record

    @abstractmethod
    def opening(self) -> Lines: ...

    @abstractmethod
    def describe(self, event: Any, before: Any) -> Lines:
        """Puts an event into words. `before` is the state in which the event's move was made."""

    @abstractmethod
    def question(self, view: Any) -> Question: ...

    @abstractmethod
    def closing(self, state: Any, outcome: Outcome) -> Blocks: ...

    @abstractmethod
    def summary(self) -> str:
        """A few words that tell this game from others in the history."""

    def how_to_leave(self) -> Lines:
        hint = _("{key} leaves the game, which stays saved.")
        return [Line(hint.format(key=self.leaving_key), "note")]

    def only_way(self, view: Any) -> Lines:
        """What is said in place of a question that has one answer."""
        return []

    def suspense(self, step: Step[Any]) -> float:
        """The seconds that line mode waits, in a terminal, before it tells this step."""
        return 0

    def rules_title(self) -> str:
        """Names the rules in use. A preset's name serves as its own message ID."""
        for name, rules in self.game.presets.items():
            if rules == self.game.rules:
                return _("classic") if name == "classic" else _(name)
        return _("custom rules")

    def tell(self, step: Step[Any]) -> list[Line | Row]:
        return [line for event in step.events for line in self.describe(event, step.before)]

    def any_of(self, messages: Sequence[str], turn: int) -> str:
        """Picks and translates a message. The pick changes each turn, but a replay repeats it."""
        first = dice(self.record.seed, "cosmetics", messages[0]).randrange(len(messages))
        return _(messages[(first + turn) % len(messages)])
