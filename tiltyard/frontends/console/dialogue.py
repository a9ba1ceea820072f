"""Playing any recorded game, line by line."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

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


class _Left(Exception):
    """The player has left the game, and means to come back."""


class Dialogue:
    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal, self._session, self._narrator = terminal, session, session.narrator
        self._advice: Callable[[Any], Lines] = lambda _view: []

    def run(self, resumed_id: int | None = None, coached: bool = False) -> None:
        terminal, session = self._terminal, self._session
        has_person = HUMAN in session.record.players
        try:
            if coached and has_person:
                self._call_coach()
            terminal.show(self._narrator.opening())
            if terminal.keyboard.is_terminal:
                terminal.show(self._narrator.how_to_leave())
            if resumed_id is not None or session.is_retry:
                terminal.show([messages.resumed(resumed_id)])
                self._tell(self._recap(), is_live=False)
            # The whole game is hidden, so that not even a key typed ahead of its prompt shows.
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
            options=[*leaving, *question.options],  # The question's own Q comes first.
            refusal=question.refusal or invalid_answer([one.key for one in question.options]),
        )
        if move := self._terminal.choose(question):
            return move
        raise _Left

    def _give_verdict(self) -> None:
        session = self._session
        if not (moves := retry_in(session).moves):
            return
        from tiltyard.session.coaching import Coach

        with suppress(Refusal):  # The game goes on without one.
            coach = run_with_progress(solving(), partial(Coach, session.spec, session.match.game))
            self._terminal.show(coach.verdicts(moves, session.record))

    def _call_coach(self) -> None:
        from tiltyard.session.coach.advice_text import advice_lines
        from tiltyard.session.coaching import Coach

        def advice(view: Any) -> Lines:
            try:
                if work := coach.preparation(view):
                    run_with_progress(solving(), work)
                return advice_lines(coach.advice(view))
            except Refusal as cause:
                _go_on_uncoached(cause)
                return []

        session = self._session
        try:
            coach = run_with_progress(solving(), partial(Coach, session.spec, session.match.game))
        except Refusal as cause:
            _go_on_uncoached(cause)
        else:
            self._advice = advice
            session.mark_coached()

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


def _go_on_uncoached(cause: Refusal) -> None:
    warn(Refusal("The game goes on without the coach: {cause}.", cause=cause))
