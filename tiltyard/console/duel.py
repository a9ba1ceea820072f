"""The duel in line mode."""

from typing import Any

from tiltyard.console.host import Host, Suspended
from tiltyard.core.game import HUMAN
from tiltyard.core.match import Step
from tiltyard.games.duel.game import DuelView
from tiltyard.text.common import invalid_answer
from tiltyard.text.lines import Option


class DuelHost(Host):
    @property
    def leaving_key(self) -> str:
        return "Q" if HUMAN in self.sitting.record.players else "Ctrl-C"

    def play(self) -> None:
        if self.sitting.record.players.count(HUMAN) < 2:
            super().play()
            return
        # Hidden for the whole fight, so that not even a key typed ahead of its prompt shows.
        with self.terminal.keyboard.hidden():
            super().play()

    def ask(self, view: DuelView) -> str:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        question = self.question(view)
        refusal = invalid_answer([option.key for option in question.options])
        with_quit = question._replace(options=[*question.options, Option("Q", "", "")])
        if move := self.terminal.choose(with_quit, refusal=refusal):
            return move
        raise Suspended

    def suspense(self, step: Step[Any]) -> float:
        return 0 if HUMAN in self.sitting.record.players else 0.04


HOST = DuelHost
