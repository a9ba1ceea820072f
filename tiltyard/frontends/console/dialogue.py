"""Playing any recorded game, line by line."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.core.progress import Progress
from tiltyard.frontends.console.output import OutputClosed, tell_aside, warn
from tiltyard.frontends.console.terminal import Asides, Terminal
from tiltyard.i18n.lines import Line, Option, Question
from tiltyard.session import messages as common
from tiltyard.session.narrator import narrator_for
from tiltyard.session.records import Replayed
from tiltyard.session.session import Session

if TYPE_CHECKING:
    from tiltyard.session.coaching import Coach


class Suspended(Exception):
    """The player has left the table, and means to come back."""


class Host:
    """A game whose questions need more than a numbered choice has a subclass of its own."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self.terminal = terminal
        self.session = session
        self.narrator = session.narrator
        self.coach: Coach | None = None

    @property
    def leaving_key(self) -> str:
        return "Ctrl-C"

    def run(self, resumed_id: int | None = None, coached: bool = False) -> None:
        try:
            if coached and HUMAN in self.session.record.players:
                self._call_coach()
            self.terminal.show(self.narrator.opening())
            if self.leaving_key and self.terminal.keyboard.is_terminal:
                self.terminal.show([common.how_to_leave(self.leaving_key)])
            if resumed_id is not None or self.session.is_retry:
                self.terminal.show([common.resumed(resumed_id)])
                self._show(self._recap())
            self.play()
        except (Suspended, EOFError, OutputClosed, KeyboardInterrupt) as stop:
            game_id = self.session.finish_saving()
            if not self.session.match.outcome:
                tell_aside(common.how_to_resume(game_id, self.session.record.players))
            if not isinstance(stop, Suspended):
                raise
        else:
            game_id = self.session.finish_saving()
            by_a_person = HUMAN in self.session.record.players
            if (
                game_id
                and self.session.is_reviewable
                and by_a_person
                and self.terminal.keyboard.is_terminal
            ):
                tell_aside(common.how_to_review(game_id))

    def play(self) -> None:
        match = self.session.match
        self._show(self.session.advance())
        while not (outcome := match.outcome):
            self._show([self.session.play(self.ask(match.view))])
            self._show(self.session.advance())
        self.terminal.show(self.narrator.closing(match.state, outcome))

    def ask(self, view: Any) -> str:
        return self.terminal.choose(self.question(view))

    def choose_or_leave(
        self, view: Any, refusal: Line | None = None, asides: Asides | None = None
    ) -> str:
        """As `ask`, but Q suspends the game, unless the question has a Q of its own."""
        question = self.question(view)
        refusal = refusal or common.invalid_answer([option.key for option in question.options])
        with_quit = question._replace(options=[Option("Q", "", ""), *question.options])
        if move := self.terminal.choose(with_quit, asides, refusal):
            return move
        raise Suspended

    def question(self, view: Any) -> Question:
        question = self.narrator.question(view)
        if self.coach is None:
            return question
        return question._replace(lines=[*question.lines, *self.coach.advice(view)])

    def suspense(self, step: Step[Any]) -> float:
        """Seconds to wait, in a terminal, before telling this step."""
        return 0

    def _call_coach(self) -> None:
        from tiltyard.session.coaching import Coach

        try:
            self.coach = Coach(self.session.record.game, self.session.match.game, patiently)
        except Refusal as cause:
            warn(Refusal("The game goes on without the coach: {cause}.", cause=cause))
        else:
            self.session.mark_coached()

    def _show(self, steps: Iterable[Step[Any]]) -> None:
        for step in steps:
            if step.events:
                self.terminal.output.pause(self.suspense(step))
                self.terminal.show(self.narrator.tell(step))

    def _recap(self) -> list[Step[Any]]:
        """The steps since the last blank line: the turn or the round in which the game stopped."""
        steps = self.session.earlier_steps
        for step in reversed(steps):
            if Line() in self.narrator.tell(step):
                return steps[step.number :]
        return steps


def patiently(work: Callable[[Progress], Any]) -> Any:
    from tiltyard.frontends.console.progress import watched  # Most games never wait.

    return watched(common.solving(), work)


def host_for(terminal: Terminal, session: Session) -> Host:
    host: Host = import_module(f"tiltyard.games.{session.record.game}.console").HOST(
        terminal, session
    )
    return host


def show_replay(terminal: Terminal, game: Replayed) -> None:
    narrator = narrator_for(game.match.game, game.record)
    terminal.show(narrator.opening())
    for step in game.steps:
        terminal.show(narrator.tell(step))
    outcome = game.match.outcome
    ending = (
        narrator.closing(game.match.state, outcome) if outcome else [common.record_ends_early()]
    )
    terminal.show([common.forfeited()] if game.match.is_forfeited else [])
    terminal.show(ending)
