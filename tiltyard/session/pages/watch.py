"""A game with no person in it. Moves are made only as they are shown, at the watcher's pace."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tiltyard.core.match import Step
from tiltyard.i18n.language import _
from tiltyard.i18n.numbers import trimmed
from tiltyard.session.page import Action, Shell, action
from tiltyard.session.pages.game import GamePage
from tiltyard.session.screen import Frame, Screen
from tiltyard.session.session import Session

_SPEEDS = (0.5, 1, 2, 4, 16)
_ROUND_SECONDS = 1.6  # A round lasts this long at speed 1.


class WatchPage(GamePage):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._speed: float = 1
        self._is_paused = self._is_round_due = False
        self._last_round_at = time.monotonic()

    def due_steps(self) -> Iterator[Step[Any]]:
        waited = time.monotonic() - self._last_round_at
        self._is_round_due |= not self._is_paused and waited >= _ROUND_SECONDS / self._speed
        for step in self.session.advance() if self._is_round_due else ():
            yield step
            if step.events:
                self._is_round_due, self._last_round_at = False, time.monotonic()
                break

    def frames(self) -> list[Frame]:
        return [one._replace(seconds=one.seconds / self._speed) for one in super().frames()]

    def draw(self) -> Screen:
        screen = super().draw()
        if self.match.outcome:
            return screen._replace(is_live=self.is_held)
        pace = [_("Paused")] if self._is_paused else []
        pace += [_("Speed x{speed}").format(speed=trimmed(str(self._speed))), screen.subtitle]
        return screen._replace(
            subtitle=" · ".join(pace), is_live=self._is_round_due or not self._is_paused
        )

    def actions(self) -> Sequence[Action]:
        if self.match.outcome:
            return super().actions()
        return (
            action("space", _("go on") if self._is_paused else _("pause"), self._pause, "button"),
            action("S", _("one round"), self._step, "button"),
            action("-", _("slower"), partial(self._change_speed, -1), "button"),
            action("+", _("faster"), partial(self._change_speed, 1), "button"),
            action("=", "", partial(self._change_speed, 1)),  # This is the + key without Shift.
        )

    def _pause(self) -> None:
        self._is_paused = not self._is_paused

    def _step(self) -> None:
        self._is_paused = self._is_round_due = True

    def _change_speed(self, by: int) -> None:
        self._speed = _SPEEDS[min(max(_SPEEDS.index(self._speed) + by, 0), len(_SPEEDS) - 1)]
