"""Beginning a retry, and finding its new moves again, so that a reload cannot lose the verdict."""

import time
from typing import Any, NamedTuple

from tiltyard.core.chance import fresh_seed
from tiltyard.core.match import FORFEIT
from tiltyard.core.record import Record
from tiltyard.session.session import Session


class NewMove(NamedTuple):
    seat: int
    view: Any
    move: str


class Retry(NamedTuple):
    is_waiting: bool  # A move is still to be made, or a secret one to be revealed.
    moves: list[NewMove]  # These are due a verdict, until the next real choice is made.


def retried(record: Record, fork: int, seed: int | None = None) -> Record:
    """Returns a new game that keeps so many of the record's moves, and has fresh dice."""
    return record._replace(
        moves=record.moves[:fork],
        seed=fresh_seed() if seed is None else seed,
        started=int(time.time()),
        coached=False,
        retried_at=fork,
    )


def retry_in(session: Session) -> Retry:
    """Finds the moves that were made anew. Two people who choose in secret have one each."""
    fork, game = session.fork, session.match.game
    if fork is None:
        return Retry(False, [])
    state = session.earlier_steps[fork - 1].after if fork else game.start()
    moves: list[NewMove] = []
    is_waiting = True
    for move in session.match.moves[fork:]:
        if move == FORFEIT:
            break
        seat = game.mover(state)
        if session.is_person(seat) and not session.is_forced(state):
            if is_waiting:
                moves.append(NewMove(seat, game.view(state, seat), move))
            elif move != game.obvious_move(state):
                return Retry(False, [])
        state, events = game.after(state, move)
        if moves and (events or not session.narrator.is_secret):
            is_waiting = False
    return Retry(is_waiting and not session.match.outcome, [] if is_waiting else moves)
