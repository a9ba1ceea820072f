"""The coach at the table, and after the game."""

import time
from typing import Any

from tiltyard.core.advice import Decision, Review
from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE, HUMAN, Game
from tiltyard.core.record import Record
from tiltyard.i18n.lines import Line
from tiltyard.session.coach.advice_text import advice_lines
from tiltyard.session.coach.advisor import Advisor, advisor_for
from tiltyard.session.coach.explainer import explainer_for
from tiltyard.session.coach.review import review
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.opponents import Patience, silently
from tiltyard.session.records import Replayed


class Coach:
    def __init__(self, name: str, game: Game[Any, Any], wait: Patience = silently) -> None:
        """Refuses if a library is missing, or the rules are too large to solve."""
        with needing_libraries():
            self.advisor: Advisor = wait(lambda progress: advisor_for(name, game, progress))
        self.explainer = explainer_for(name, game)

    def advice(self, view: Any) -> list[Line]:
        return advice_lines(self.explainer, view, self.advisor.advise(view))


def reviewed(
    game: Replayed, seat: int | None = None, wait: Patience = silently
) -> tuple[Coach, Review]:
    """By default, from the side of the first person at the table."""
    record, match = game.record, game.match
    if not match.outcome:
        raise Refusal("this game is not finished, and a review would give its secrets away")
    if match.is_forfeited:
        raise Refusal("this game was forfeited, and has no result to explain")
    if seat is None:
        seat = record.players.index(HUMAN) if HUMAN in record.players else 0
    if seat >= match.game.seats:
        raise Refusal("this game has only one side")
    coach = Coach(record.game, match.game, wait)
    found: Review = wait(lambda _: review(coach.advisor, match.game, game.steps, match.state, seat))
    return coach, found


def retry_of(game: Replayed, decision: Decision, seed: int | None = None) -> Record:
    """A new game that stands where the decision was made. What comes next is thrown anew."""
    record, fork = game.record, decision.step.number
    if record.players[decision.step.mover] != HUMAN:
        raise Refusal("only a person's decision can be retried")
    # A choice that the other side had made in secret is known by now, so it is made again.
    last = game.steps[fork - 1] if fork else decision.step
    if last.mover not in (CHANCE, decision.step.mover) and not last.events:
        fork -= 1
    return record._replace(
        moves=record.moves[:fork],
        seed=fresh_seed() if seed is None else seed,
        started=int(time.time()),
        coached=False,
        retried_at=fork,
    )
