"""A fight of two computers, at the watcher's pace."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.timer import Timer

from tiltyard.core.match import Step
from tiltyard.frontends.tui.page import Key
from tiltyard.games.duel.text import screen as words
from tiltyard.games.duel.tui.fight import FightPage
from tiltyard.session.session import Session

_SPEEDS = (0.5, 1, 2, 4, 16)
_ROUND_SECONDS = 1.6  # at speed 1


class WatchPage(FightPage):
    """Rounds are played only as they are shown, so a fight left halfway is saved halfway."""

    def __init__(self, session: Session, coached: bool = False) -> None:
        super().__init__(session, coached)
        self._is_paused = False
        self._clock: Timer | None = None

    def aside(self) -> str:
        pace = "" if self.match.outcome else words.pace(self._speed, self._is_paused) + " · "
        return pace + super().aside()

    def automatic_steps(self) -> list[Step[Any]]:
        return []

    def keys(self) -> Sequence[Key]:
        # Plus shares its key with the equals sign, and needs Shift.
        return [*super().keys(), Key("=", "", partial(self._change_speed, 1))]

    def press(self, key: str) -> bool:
        """No key makes a move here, and a pause must not be lost to an animation."""
        if not self.match.outcome:
            self.skip()
        return super().press(key)

    def on_mount(self) -> None:
        self._wind_clock()

    def _buttons_now(self) -> Sequence[Key]:
        if self.match.outcome:
            return super()._buttons_now()
        labels = words.watch_keys()
        return (
            Key("space", labels["go" if self._is_paused else "pause"], self._toggle_pause),
            Key("S", labels["step"], self._step),
            Key("-", labels["slower"], partial(self._change_speed, -1)),
            Key("+", labels["faster"], partial(self._change_speed, 1)),
        )

    def _wind_clock(self) -> None:
        if self._clock:
            self._clock.stop()
        self._clock = self.set_interval(_ROUND_SECONDS / self._speed, self._tick)

    def _tick(self) -> None:
        is_seen = self.app.screen is self and not self.has_class("cramped")
        if is_seen and not self._is_paused and not self.match.outcome:
            self._play_round()

    def _play_round(self) -> None:
        self.skip()
        played = next((step for step in self.session.advance() if step.events), None)
        if played:
            self.perform(self.present(played))
        else:  # A bot has forfeited.
            self.redraw()

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused

    def _step(self) -> None:
        self._is_paused = True
        self._play_round()

    def _change_speed(self, change: int) -> None:
        self._speed = _SPEEDS[min(max(_SPEEDS.index(self._speed) + change, 0), len(_SPEEDS) - 1)]
        self._wind_clock()
