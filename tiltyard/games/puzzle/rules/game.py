"""Solving a puzzle. A failed try can be begun again, and one record holds all the tries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tiltyard.core.game import Events, Game, Outcome
from tiltyard.core.rules import Rules
from tiltyard.games.puzzle.rules.puzzle import Puzzle, is_ended, played
from tiltyard.games.saga.rules import rounds
from tiltyard.games.saga.rules.content import BASIC_MOVES, Content, Words
from tiltyard.games.saga.rules.rounds import DuelState

AGAIN, RESIGN = "again", "resign"


@dataclass(frozen=True)
class PuzzleRules(Rules):
    """There is nothing to set: a record's setup holds the puzzle."""


class Attempt(NamedTuple):
    duel: DuelState
    number: int = 1
    is_resigned: bool = False


class BegunAgain(NamedTuple):
    number: int
    tag: Literal["begun again"] = "begun again"


class Solving(Game[Attempt, Attempt]):
    seats = 1
    presets = {"classic": PuzzleRules()}  # noqa: RUF012 - The base class types it as read-only.

    def __init__(self, puzzle: Puzzle, content: Content, words: Words) -> None:
        self.rules, self.puzzle, self.content, self.words = PuzzleRules(), puzzle, content, words
        self.terms = puzzle.terms(content)
        self.notation = "|".join((AGAIN, RESIGN, *BASIC_MOVES, *content.techniques))

    def start(self) -> Attempt:
        return Attempt(self.puzzle.start(self.terms))

    def outcome(self, state: Attempt) -> Outcome | None:
        if state.duel.is_won:
            return Outcome("win", "solved")
        return Outcome("loss", "resigned") if state.is_resigned else None

    def mover(self, state: Attempt) -> int:
        return 0

    def chances(self, state: Attempt) -> Mapping[str, int]:
        return {}

    def choices(self, state: Attempt) -> Sequence[str]:
        if is_ended(self.terms, state.duel):
            return AGAIN, RESIGN
        return (*rounds.choices(self.terms, state.duel), *[AGAIN] * bool(state.duel.rounds))

    def view(self, state: Attempt, seat: int) -> Attempt:
        return state

    def after(self, state: Attempt, move: str) -> tuple[Attempt, Events]:
        if move == AGAIN:
            return self.start()._replace(number=state.number + 1), (BegunAgain(state.number + 1),)
        if move == RESIGN:
            return state._replace(is_resigned=True), ()
        duel, event = played(self.terms, state.duel, move)
        return state._replace(duel=duel), (event,)
