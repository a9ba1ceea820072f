"""A game's page. Moves are made and saved at once, and the presenter then catches up."""

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import Step
from tiltyard.i18n.language import _, current, explain
from tiltyard.i18n.lines import Blocks
from tiltyard.session.coaching import Coach
from tiltyard.session.messages import solving
from tiltyard.session.page import Action, Page, Shell, action, progress_of
from tiltyard.session.presenter import HOLD, Animation
from tiltyard.session.screen import Frame, Screen, ShownAdvice
from tiltyard.session.session import Session
from tiltyard.session.tasks import Task


class GamePage(Page):
    def __init__(self, shell: Shell, session: Session, coached: bool = False) -> None:
        super().__init__(shell)
        self.session, self.match = session, session.match
        self.presenter = session.spec.presenter()(session.narrator)
        for step in session.earlier_steps:
            for _seconds in self.presenter.present(step, False):
                pass
        self.is_held = self._is_presenting = self.shows_coach = False
        self._backlog: deque[Step[Any]] = deque()
        self._animation: Animation = iter(())
        self._coach: Task[Coach] | None = None
        self._advised: tuple[object, ShownAdvice | None] = (None, None)
        if coached and HUMAN in session.record.players:
            self._toggle_coach()

    def due_steps(self) -> Iterable[Step[Any]]:
        return self.session.advance()

    def frames(self) -> list[Frame]:
        self._backlog += self.due_steps()
        frames, self._is_presenting = [], True
        while not self.is_held:
            if (seconds := next(self._animation, None)) is None:
                if not self._backlog:
                    break
                step = self._backlog.popleft()
                self._animation = self.presenter.present(step, bool(self._backlog))
            elif seconds == HOLD:
                self.is_held = True
            elif seconds and self.shell.settings.animation:
                frames.append(Frame(self.screen(), seconds))
        self._is_presenting = False
        self._prepare_advice()
        if self.presenter.cursor is not None:
            self.cursor, self.presenter.cursor = self.presenter.cursor, None
        return frames

    def draw(self) -> Screen:
        view, outcome = self._view, self._outcome
        screen = self.presenter.draw(view, outcome)
        screen = screen._replace(title=screen.title or _(self.session.spec.title))
        screen = screen._replace(tip=self._tip()[1])
        if self.is_held:  # The choices that stay on show cannot be made yet.
            idle = [
                one._replace(disabled_reason=one.forecast or one.label) for one in screen.choices
            ]
            screen = screen._replace(choices=idle)
        if self._has_caught_up and view is None and not outcome:  # The computer is thinking.
            task = self.session.solving
            progress = progress_of(task, solving()) if task else None
            screen = screen._replace(progress=progress, is_live=True)
        if not (self._coach and self.shows_coach) or outcome:
            return screen
        if not self._coach.done.is_set():
            progress = progress_of(self._coach, solving())
            return screen._replace(advice=ShownAdvice(_("Coach")), progress=progress, is_live=True)
        return screen._replace(advice=self._advice(self._coach, view))

    def actions(self) -> Sequence[Action]:
        actions = []
        if self.is_held:
            actions.append(action("enter", _("onward"), self._go_on, "button"))
        elif self._outcome:
            if self.session.is_reviewable:
                review = partial(self.shell.review, self.session.played)
                actions.append(action("R", _("review the game"), review, "button"))
            actions.append(action("N", _("play again"), self._play_again, "button"))
            actions.append(action("enter", _("to the hall"), self.shell.to_hall, "button"))
        elif (view := self._view) is not None:
            actions += self.presenter.actions(view, self._make)
        taken = {one.choice.key for one in actions}
        actions += (
            one for one in self.presenter.side_actions(self.shell) if one.choice.key not in taken
        )
        if HUMAN in self.session.record.players and not self._outcome:
            label = _("hide the coach") if self.shows_coach else _("coach")
            actions.append(action("H", label, self._toggle_coach))
        if self.shell.browser:
            actions.append(action("L", _("share"), self._share))
        return actions

    def help(self) -> Blocks:
        return self.presenter.help()

    def fill(self, field: int, value: str) -> None:
        self.presenter.fill(value)

    def closed(self) -> None:
        self.session.finish_saving()
        for task in (self._coach, self.session.solving):
            if task:
                task.cancel()

    @property
    def _has_caught_up(self) -> bool:
        return not (self.is_held or self._is_presenting)

    @property
    def _view(self) -> Any:
        return self.match.view if self._has_caught_up and self.session.is_persons_turn else None

    @property
    def _outcome(self) -> Outcome | None:
        return self.match.outcome if self._has_caught_up else None

    def _tip(self) -> tuple[str, str]:
        if not self.shell.browser or (view := self._view) is None:
            return "", ""
        return self.shell.browser.new_tip(self.presenter.tips(view))

    def _share(self) -> None:
        self.shell.share(self.session.played, bool(self.match.outcome))

    def _make(self, move: str) -> None:
        if self.shell.browser and (topic := self._tip()[0]):
            self.shell.browser.mark_given(topic)
        self._backlog.append(self.session.play(move))

    def _go_on(self) -> None:
        self.is_held = False

    def _play_again(self) -> None:
        self.shell.close()
        self.shell.play(self.session.spec.again(self.session.record))

    def _toggle_coach(self) -> None:
        self.shows_coach = not self.shows_coach
        hire = partial(Coach, self.session.spec, self.match.game)
        self._coach = self._coach or self.shell.start(hire)

    def _prepare_advice(self) -> None:
        """If the coach must solve more for this turn, that becomes its task."""
        task = self._coach
        if not (task and self.shows_coach and task.done.is_set()) or self._view is None:
            return
        with suppress(Refusal):  # The coach's box shows it.
            if work := task.result().preparation(self._view):
                self._coach = self.shell.start(work)

    def _advice(self, coach: Task[Coach], view: Any) -> ShownAdvice | None:
        if view is None:
            return ShownAdvice(_("Coach"))
        if self._advised[0] != (occasion := (len(self.match.moves), current())):
            try:
                self._advised = (occasion, coach.result().advice(view))
            except Refusal as refusal:
                reason = _("The game goes on without the coach: {cause}.")
                return ShownAdvice(_("Coach"), reason=reason.format(cause=explain(refusal)))
            self.session.mark_coached()
        return self._advised[1]
