"""Playing any recorded game, line by line."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from tiltyard.console.screen import OutputClosed, tell_aside, warn
from tiltyard.console.terminal import Asides, Terminal
from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.core.progress import Progress
from tiltyard.play.records import Replayed
from tiltyard.play.sitting import Sitting
from tiltyard.text import common
from tiltyard.text.lines import Line, Option, Question
from tiltyard.text.narrator import narrator_for

if TYPE_CHECKING:
    from tiltyard.play.coaching import Coach


class Suspended(Exception):
    """The player has left the table, and means to come back."""


class Host:
    """A game whose questions need more than a numbered choice has a subclass of its own."""

    def __init__(self, terminal: Terminal, sitting: Sitting) -> None:
        self.terminal = terminal
        self.sitting = sitting
        self.narrator = sitting.narrator
        self.coach: Coach | None = None

    @property
    def leaving_key(self) -> str:
        return "Ctrl-C"

    def run(self, resumed_id: int | None = None, coached: bool = False) -> None:
        try:
            if coached and HUMAN in self.sitting.record.players:
                self._call_coach()
            self.terminal.show(self.narrator.opening())
            if self.leaving_key and self.terminal.keyboard.is_terminal:
                self.terminal.show([common.how_to_leave(self.leaving_key)])
            if resumed_id is not None or self.sitting.is_retry:
                self.terminal.show([common.resumed(resumed_id)])
                self._show(self._recap())
            self.play()
        except (Suspended, EOFError, OutputClosed, KeyboardInterrupt) as stop:
            game_id = self.sitting.put_away()
            if not self.sitting.match.outcome:
                tell_aside(common.how_to_resume(game_id, self.sitting.record.players))
            if not isinstance(stop, Suspended):
                raise
        else:
            game_id = self.sitting.put_away()
            by_a_person = HUMAN in self.sitting.record.players
            if (
                game_id
                and self.sitting.is_reviewable
                and by_a_person
                and self.terminal.keyboard.is_terminal
            ):
                tell_aside(common.how_to_review(game_id))

    def play(self) -> None:
        match = self.sitting.match
        self._show(self.sitting.advance())
        while not (outcome := match.outcome):
            self._show([self.sitting.play(self.ask(match.view))])
            self._show(self.sitting.advance())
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
        from tiltyard.play.coaching import Coach

        try:
            self.coach = Coach(self.sitting.record.game, self.sitting.match.game, patiently)
        except Refusal as cause:
            warn(Refusal("The game goes on without the coach: {cause}.", cause=cause))
        else:
            self.sitting.mark_coached()

    def _show(self, steps: Iterable[Step[Any]]) -> None:
        for step in steps:
            if step.events:
                self.terminal.screen.pause(self.suspense(step))
                self.terminal.show(self.narrator.tell(step))

    def _recap(self) -> list[Step[Any]]:
        """The steps since the last blank line: the turn or the round in which the game stopped."""
        steps = self.sitting.earlier_steps
        for step in reversed(steps):
            if Line() in self.narrator.tell(step):
                return steps[step.number :]
        return steps


def patiently(work: Callable[[Progress], Any]) -> Any:
    from tiltyard.console.progress import watched  # Most games never wait.

    return watched(common.solving(), work)


def host_for(terminal: Terminal, sitting: Sitting) -> Host:
    host: Host = import_module(f"tiltyard.console.{sitting.record.game}").HOST(terminal, sitting)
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
