"""Playing any recorded game, line by line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.frontends.console.output import OutputClosed, print_notice, warn
from tiltyard.frontends.console.progress import run_with_progress
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.lines import Line, Lines, Option
from tiltyard.session import messages
from tiltyard.session.messages import invalid_answer, solving
from tiltyard.session.retry import retry_in
from tiltyard.session.session import Session

if TYPE_CHECKING:
    from tiltyard.session.coaching import Coach


class _Left(Exception):
    """The player has left the game, and means to come back."""


class Dialogue:
    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal, self._session, self._narrator = terminal, session, session.narrator
        self._coach: Coach | None = None

    def run(self, resumed_id: int | None = None, coached: bool = False) -> None:
        terminal, session = self._terminal, self._session
        has_person = HUMAN in session.record.players
        try:
            if coached and has_person:
                with _going_on_without_coach():
                    self._coach = self._new_coach()
                    session.mark_coached()
            terminal.show(self._narrator.opening())
            if terminal.keyboard.is_terminal:
                terminal.show(self._narrator.how_to_leave())
            if resumed_id is not None or session.fork is not None:
                terminal.show([messages.resumed(resumed_id)])
                self._tell(self._recap(), is_live=False)
            # Typing is hidden for the whole game, so that a key typed early does not show either.
            with terminal.keyboard.hidden() if self._narrator.is_secret else nullcontext():
                self._play()
        except (_Left, EOFError, OutputClosed, KeyboardInterrupt) as stop:
            game_id = session.finish_saving()
            if not session.match.outcome:
                print_notice(messages.how_to_resume(game_id, session.record.players))
            if not isinstance(stop, _Left):
                raise
        else:
            game_id = session.finish_saving()
            if game_id and session.is_reviewable and has_person and terminal.keyboard.is_terminal:
                print_notice(messages.how_to_review(game_id))

    def _play(self) -> None:
        session, match = self._session, self._session.match
        self._tell(session.advance())
        self._give_verdict()
        while not (outcome := match.outcome):
            was_waiting = retry_in(session).is_waiting
            self._tell([session.play(self._ask(match.view))])
            self._tell(session.advance())
            if was_waiting:
                self._give_verdict()
        self._terminal.show(self._narrator.closing(match.state, outcome))

    def _ask(self, view: Any) -> str:
        question = self._narrator.question(view)
        leaving = [Option("Q", "", "")] * (self._narrator.leaving_key == "Q")
        question = question._replace(
            lines=[*question.lines, *self._advice(view)],
            options=[*leaving, *question.options],  # A Q of the question's own overrides this.
            refusal=question.refusal or invalid_answer([one.key for one in question.options]),
        )
        if move := self._terminal.choose(question):
            return move
        raise _Left

    def _give_verdict(self) -> None:
        """Shows how a retry's move compares with the first try's, if the coach can say."""
        if moves := retry_in(self._session).moves:
            with suppress(Refusal):
                self._terminal.show(self._new_coach().verdicts(moves, self._session.record))

    def _new_coach(self) -> "Coach":
        from tiltyard.session.coaching import Coach

        session = self._session
        return run_with_progress(solving(), partial(Coach, session.spec, session.match.game))

    def _advice(self, view: Any) -> Lines:
        if self._coach:
            from tiltyard.session.coach.advice_text import advice_lines

            with _going_on_without_coach():
                if work := self._coach.preparation(view):
                    run_with_progress(solving(), work)
                return advice_lines(self._coach.advice(view))
        return []

    def _tell(self, steps: Iterable[Step[Any]], is_live: bool = True) -> None:
        for step in steps:
            if is_live and self._session.is_forced(step.before):
                view = self._narrator.game.view(step.before, step.mover)
                self._terminal.show(self._narrator.only_way(view))
            if step.events:
                self._terminal.output.pause(self._narrator.suspense(step))
                self._terminal.show(self._narrator.tell(step))

    def _recap(self) -> list[Step[Any]]:
        """Returns the steps of the turn or the round in which the game stopped."""
        steps = self._session.earlier_steps
        for step in reversed(steps):
            if Line() in self._narrator.tell(step):
                return steps[step.number :]
        return steps


@contextmanager
def _going_on_without_coach() -> Iterator[None]:
    try:
        yield
    except Refusal as cause:
        warn(Refusal("The game goes on without the coach: {cause}.", cause=cause))
