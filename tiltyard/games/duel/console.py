"""The duel in line mode."""

from typing import Any

from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.frontends.console.dialogue import Host
from tiltyard.games.duel.rules.game import DuelView


class DuelHost(Host):
    @property
    def leaving_key(self) -> str:
        return "Q" if HUMAN in self.session.record.players else "Ctrl-C"

    def play(self) -> None:
        if self.session.record.players.count(HUMAN) < 2:
            super().play()
            return
        # Hidden for the whole fight, so that not even a key typed ahead of its prompt shows.
        with self.terminal.keyboard.hidden():
            super().play()

    def ask(self, view: DuelView) -> str:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return self.choose_or_leave(view)

    def suspense(self, step: Step[Any]) -> float:
        return 0 if HUMAN in self.session.record.players else 0.04


HOST = DuelHost
