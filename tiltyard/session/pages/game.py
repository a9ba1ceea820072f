"""A game in progress: the match, the coach and the ending. A subclass draws the stage."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult

from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.frontends.tui.buttons import Buttons
from tiltyard.frontends.tui.coach_panel import CoachPanel
from tiltyard.frontends.tui.page import Key, Page, Show
from tiltyard.session.messages import title
from tiltyard.session.pages import text as words
from tiltyard.session.session import Session


class GamePage(Page):
    """Moves are made and saved at once; the stage then catches up, step by step, in `present`."""

    def __init__(self, session: Session, coached: bool = False) -> None:
        super().__init__()
        self.session = session
        self.match = session.match
        self.coach = CoachPanel(session, self._view_to_advise)
        self.buttons = Buttons(self._buttons_now)
        self._coached = coached

    def stage(self) -> ComposeResult:
        raise NotImplementedError

    def present(self, step: Step[Any]) -> Show:
        """Bring what is shown up to this step. A resumed game's steps pass through here too."""
        raise NotImplementedError

    def choices(self) -> Sequence[Key]:
        """The buttons, on a person's turn."""
        options = self.session.narrator.question(self.match.view).options
        return [Key(one.key, one.label, partial(self.make, one.move)) for one in options]

    def make(self, move: str) -> None:
        self.perform(self._told([self.session.play(move), *self.automatic_steps()]))

    def automatic_steps(self) -> list[Step[Any]]:
        """What happens before a person is asked again."""
        steps = list(self.session.advance())
        while self.is_persons_turn and self.is_forced(self.match.state):
            steps += [self.session.play(self.match.view.legal_moves[0]), *self.session.advance()]
        return steps

    def is_forced(self, state: Any) -> bool:
        """Whether the person's one legal move is made for him."""
        return False

    @property
    def is_persons_turn(self) -> bool:
        match = self.match
        return not match.outcome and match.mover >= 0 and match.mover not in match.computers

    @property
    def is_asking(self) -> bool:
        return self.is_persons_turn and not self.is_showing

    @property
    def is_over(self) -> bool:
        """And the stage has caught up with the end."""
        return bool(self.match.outcome) and not self.is_showing

    def heading(self) -> str:
        return title(self.session.record.game)

    def content(self) -> ComposeResult:
        yield from self.stage()
        yield self.coach
        yield self.buttons

    def keys(self) -> Sequence[Key]:
        keys = [key._replace(label="") for key in self._buttons_now()]
        if HUMAN in self.session.record.players and not self.match.outcome:
            keys.append(Key("H", words.coach_key(self.coach.is_wanted), self.coach.toggle))
        return keys

    def redraw(self) -> None:
        self.buttons.redraw()
        super().redraw()

    def on_mount(self) -> None:
        for step in self.session.earlier_steps:
            for _seconds in self.present(step):
                pass
        if self._coached and HUMAN in self.session.record.players:
            self.coach.toggle()
        self.perform(self._told(self.automatic_steps()))

    def on_unmount(self) -> None:
        self.yard.games.finish_saving(self.session)

    def _told(self, steps: Sequence[Step[Any]]) -> Show:
        for step in steps:
            yield from self.present(step)

    def _view_to_advise(self) -> Any:
        return self.match.view if self.is_asking else None

    def _buttons_now(self) -> Sequence[Key]:
        if self.is_showing:
            return ()
        if self.match.outcome:
            review = Key(
                "R", words.review_key(), lambda: self.yard.games.review(self.session.played)
            )
            return (
                *([review] if self.session.is_reviewable else []),
                Key(
                    "N", words.again_key(), lambda: self.yard.games.play_again(self.session.record)
                ),
                Key("enter", words.hall_key(), self.yard.to_hall),
            )
        return self.choices() if self.is_persons_turn else ()
