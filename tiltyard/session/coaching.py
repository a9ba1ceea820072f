"""The coach at the table, and after the game."""

from collections.abc import Callable, Sequence
from typing import Any

from tiltyard.core.advice import Decision, Review
from tiltyard.core.errors import Refusal
from tiltyard.core.game import CHANCE, HUMAN, Game
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.record import Record
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.session.coach.advice_text import shown_advice
from tiltyard.session.coach.review import grade_of, review
from tiltyard.session.coach.review_text import retry_verdict
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.records import Replayed
from tiltyard.session.retry import NewMove, retried
from tiltyard.session.screen import ShownAdvice
from tiltyard.session.spec import GameSpec


class Coach:
    def __init__(
        self, spec: GameSpec, game: Game[Any, Any], progress: Progress = unwatched
    ) -> None:
        """Refuses if a library is missing, or the rules are too large to solve."""
        with needing_libraries():
            self.advisor = spec.advisor()(game, progress)
        self.explainer = self.advisor.explainer(game)

    def preparation(self, view: Any) -> Callable[[Progress], "Coach"] | None:
        """The slow work that advice on this view still needs. It returns the coach, now ready."""
        if not (work := self.advisor.preparation(view)):
            return None

        def prepare(progress: Progress) -> Coach:
            work(progress)
            return self

        return prepare

    def advice(self, view: Any) -> ShownAdvice:
        return shown_advice(self.explainer, view, self.advisor.advise(view))

    def verdicts(self, moves: Sequence[NewMove], record: Record) -> list[Line]:
        """Grades the moves that a retry has made anew."""
        lines = []
        for seat, view, move in (one for one in moves if self.advisor.is_graded(one.view)):
            advice = self.advisor.advise(view)
            line = retry_verdict(self.explainer, advice, move, grade_of(self.advisor, advice, move))
            if record.players.count(HUMAN) > 1:
                named = _("Side {side}. {verdict}").format(side=seat + 1, verdict=line.text)
                line = Line(named, line.tone)
            lines.append(line)
        return lines

    def review(self, game: Replayed, seat: int, progress: Progress = unwatched) -> Review:
        match = game.match
        for step in game.steps:  # The late rounds of a long game may need more solving.
            if step.mover == seat and (
                work := self.preparation(match.game.view(step.before, seat))
            ):
                work(progress)
        return review(self.advisor, match.game, game.steps, match.state, seat)


def reviewed(
    game: Replayed, seat: int | None = None, progress: Progress = unwatched
) -> tuple[Coach, Review]:
    """Reviews from the given seat, or else from the first person's."""
    record, match = game.record, game.match
    if not match.outcome:
        raise Refusal("this game is not finished, and a review would give its secrets away")
    if match.is_forfeited:
        raise Refusal("this game was forfeited, and has no result to explain")
    if seat is None:
        seat = record.players.index(HUMAN) if HUMAN in record.players else 0
    if seat >= match.game.seats:
        raise Refusal("this game has only one side")
    coach = Coach(game.spec, match.game, progress)
    return coach, coach.review(game, seat, progress)


def has_two_sides(game: Replayed) -> bool:
    """Whether a review may be from either side, as no one person played the game."""
    return game.match.game.seats > 1 and game.record.players.count(HUMAN) != 1


def review_title(game: Replayed, seat: int) -> str:
    title = _("Review: {game}, {details}").format(
        game=_(game.spec.title), details=game.narrator.summary()
    )
    if has_two_sides(game):
        return _("{review}, from side {side}").format(review=title, side=seat + 1)
    return title


def retry_of(game: Replayed, decision: Decision, seed: int | None = None) -> Record:
    """Returns a new game that stands where the decision was made, with fresh dice."""
    record, fork = game.record, decision.step.number
    if record.players[decision.step.mover] != HUMAN:
        raise Refusal("only a person's decision can be retried")
    # A choice that the other side had made in secret is known by now, so it is made again.
    last = game.steps[fork - 1] if fork else decision.step
    if last.mover not in (CHANCE, decision.step.mover) and not last.events:
        fork -= 1
    return retried(record, fork, seed)
