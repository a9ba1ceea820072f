"""A puzzle's figures, and the search that proves its answer. Chance has no part in one."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from tiltyard.games.saga.rules import duels, rounds
from tiltyard.games.saga.rules.content import BASIC_MOVES, Content, MoveName
from tiltyard.games.saga.rules.effects import Effects, total
from tiltyard.games.saga.rules.events import Exchanged
from tiltyard.games.saga.rules.moves import Fighter, fighter
from tiltyard.games.saga.rules.rounds import DuelState, Terms

Moves = Annotated[tuple[MoveName, ...], range(1, 7)]
Line = tuple[str, ...]
# With these speeds a half strike is quicker than a strike, and like blows go to the rival.
_LEAD, _HALF_SPEED = -50, 100


class Puzzle(NamedTuple):
    rival: str  # This rival of the saga lends his name and his looks.
    health: Annotated[tuple[Annotated[int, range(1, 61)], ...], range(2, 3)]
    moves: Moves
    tells: Annotated[tuple[MoveName, ...], range(1, 5)]  # He must win before these run out.
    knight: Effects  # These and the rival's are added to what every fighter starts from.
    foe: Effects

    def terms(self, content: Content) -> Terms:
        def side(own: Effects, moves: Line) -> Fighter:
            return fighter(
                total((content.knight, own)), duels.named(content, moves), 0, _HALF_SPEED
            )

        habit = tuple((one,) for one in self.tells)
        knight = side(self.knight, (*self.moves, "rest"))
        rival = side(self.foe, (*BASIC_MOVES, *self.tells))
        return Terms(knight, rival, (habit, habit), True, (), 100, _LEAD, (1, 1), 0)

    def start(self, terms: Terms) -> DuelState:
        return _with_tell(terms, terms.start((self.health[0], self.health[1])))


def is_ended(terms: Terms, duel: DuelState) -> bool:
    return duel.is_over or duel.rounds == len(terms.habits[0])


def played(terms: Terms, duel: DuelState, move: str) -> tuple[DuelState, Exchanged]:
    then, (event,) = rounds.after(terms, duel._replace(chosen=(move,)), f"deed {duel.tell}")
    assert isinstance(event, Exchanged)
    return _with_tell(terms, then), event


def lines(terms: Terms, duel: DuelState, made: Line = ()) -> Iterator[tuple[Line, DuelState]]:
    """Every way to play on from here, with the position that it ends in."""
    if is_ended(terms, duel):
        yield made, duel
        return
    for move in rounds.choices(terms, duel):
        yield from lines(terms, played(terms, duel, move)[0], (*made, move))


def winning_lines(puzzle: Puzzle, content: Content) -> list[Line]:
    terms = puzzle.terms(content)
    return [line for line, end in lines(terms, puzzle.start(terms)) if end.is_won]


def _with_tell(terms: Terms, duel: DuelState) -> DuelState:
    if is_ended(terms, duel):
        return duel
    return rounds.after(terms, duel, *rounds.chances(terms, duel))[0]
