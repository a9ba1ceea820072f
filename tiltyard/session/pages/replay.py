"""Watching a recorded game. Its moves come from the record, and nothing is saved."""

from collections.abc import Iterator, Sequence
from typing import Any

from tiltyard.core.match import Match, Step
from tiltyard.core.record import Record
from tiltyard.session.page import Action
from tiltyard.session.pages.watch import WatchPage
from tiltyard.session.screen import Frame
from tiltyard.session.session import Session
from tiltyard.session.spec import GameSpec


class Replay(Session):
    def __init__(self, spec: GameSpec, record: Record) -> None:
        self.spec, self.record, self.match = spec, record, Match(spec.game_of(record))
        self.narrator = spec.narrator()(self.match.game, record)
        self.earlier_steps, self._solvers, self._is_begun = [], [], True
        self.fork = None  # A watcher gets no verdict on a retried move.
        self._steps = self.match.replay(record.moves)

    @property
    def is_persons_turn(self) -> bool:
        return False

    def advance(self) -> Iterator[Step[Any]]:
        return self._steps

    def finish_saving(self) -> None:
        return None


class ReplayPage(WatchPage):
    def frames(self) -> list[Frame]:
        self.is_held = False  # The next round ends a pause, as no player is there to end it.
        return super().frames()

    def actions(self) -> Sequence[Action]:
        return [one for one in super().actions() if one.choice.key != "N"]
