"""The coach beside a game: his advice when he is called, and his verdict on a retried move."""

from contextlib import suppress
from functools import partial
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.i18n.language import _, current, explain
from tiltyard.session.coaching import Coach
from tiltyard.session.messages import solving
from tiltyard.session.page import Shell, progress_of
from tiltyard.session.retry import NewMove, retry_in
from tiltyard.session.screen import Screen, ShownAdvice
from tiltyard.session.session import Session
from tiltyard.session.tasks import Task


class CoachBox:
    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self._session = shell, session
        self.is_available = HUMAN in session.record.players and session.spec.has_coach
        self.is_shown = False
        self.task: Task[Coach] | None = None
        self._advised: tuple[object, ShownAdvice | None] = (None, None)
        if any(retry_in(session)):
            self._start_solving()

    def toggle(self) -> None:
        self.is_shown = not self.is_shown
        self._start_solving()
        if not self.is_shown:
            self._session.mark_coach_hidden()

    def prepare(self, asked: Any) -> None:
        """If the coach must solve more for this turn, that becomes his task."""
        if self.task and self.is_shown and self.task.done.is_set() and asked is not None:
            with suppress(Refusal):  # `added_to` shows the refusal.
                if work := self.task.result().preparation(asked):
                    self.task = self._shell.start(work)

    def added_to(self, screen: Screen, asked: Any, is_over: bool) -> Screen:
        is_waiting, retried = retry_in(self._session)
        if is_waiting and not self.is_shown:
            again = _("You are back where you chose before. Choose again.")
            return screen._replace(advice=ShownAdvice(_("A second try"), reason=again))
        if not (self.task and (retried or (self.is_shown and not is_over))):
            return screen
        if not self.task.done.is_set():
            progress = progress_of(self.task, solving())
            return screen._replace(advice=ShownAdvice(_("Coach")), progress=progress, is_live=True)
        if screen.is_live and asked is not None:  # He speaks once the screen's own odds have come.
            return screen._replace(advice=ShownAdvice(_("Coach")))
        try:
            return screen._replace(advice=self._words(self.task.result(), asked, retried))
        except Refusal as refusal:
            told = _("The game goes on without the coach: {cause}.")
            reason = told.format(cause=explain(refusal))
            return screen._replace(advice=ShownAdvice(_("Coach"), reason=reason))

    def _words(self, coach: Coach, asked: Any, retried: list[NewMove]) -> ShownAdvice | None:
        verdicts = coach.verdicts(retried, self._session.record)
        if not (verdicts or self.is_shown):
            return None
        advice = self._advice(coach, asked) if self.is_shown else ShownAdvice(_("A second try"))
        return advice._replace(reason=" ".join(line.text for line in verdicts) or advice.reason)

    def _advice(self, coach: Coach, asked: Any) -> ShownAdvice:
        occasion = (len(self._session.match.moves), current())
        if asked is not None and self._advised[0] != occasion:
            self._advised = (occasion, coach.advice(asked))
            self._session.mark_coached()
        return (asked is not None and self._advised[1]) or ShownAdvice(_("Coach"))

    def _start_solving(self) -> None:
        session = self._session
        self.task = self.task or self._shell.start(partial(Coach, session.spec, session.match.game))
