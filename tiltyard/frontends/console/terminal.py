"""Asks a question, and asks again until the answer is valid."""

import sys
import time
from contextlib import suppress

from tiltyard.frontends.console.keyboard import Keyboard
from tiltyard.frontends.console.output import Output, OutputClosed
from tiltyard.i18n.keys import key_meant
from tiltyard.i18n.lines import Blocks, Line, Question
from tiltyard.session.messages import invalid_answer

_PAUSE_SECONDS = 0.25
"""Keys typed ahead are dropped if the next question takes longer than this to appear."""
_START_SECONDS = 1


class Terminal:
    def __init__(self) -> None:
        self.output = Output(sys.stdout)
        self.keyboard = Keyboard(sys.stdin)
        self.marker = "> "
        self._late_at = time.monotonic() + _START_SECONDS

    def show(self, lines: Blocks) -> None:
        self.output.show(lines)

    def answer(self, prompt: str) -> str:
        """Shows the prompt and reads a line. Raises EOFError when there will be no more answers."""
        if time.monotonic() > self._late_at:
            self.keyboard.forget_typed()
        self.show([Line(prompt)])
        line = self._read()
        self._late_at = time.monotonic() + _PAUSE_SECONDS
        return line

    def _read(self) -> str:
        if not (self.keyboard.is_terminal and self.output.is_terminal):
            return self.keyboard.line()
        try:
            self.output.write(self.marker)
            return self.keyboard.line()
        except (EOFError, KeyboardInterrupt):
            with suppress(OutputClosed):
                self.output.write("\n")
            raise

    def choose(self, question: Question) -> str:
        """Returns the chosen option's move."""
        moves = {option.key: option.move for option in question.options}
        self.show(question.lines)
        while (key := key_meant(typed := self.answer(question.prompt).strip())) not in moves:
            if key in question.asides:
                self.show([Line(), *question.asides[key](), *question.lines])
            elif look_up := question.lookups.get(key_meant(typed[:1])):
                self.show(look_up(typed[1:]))
            else:
                self.show([question.refusal or invalid_answer(list(moves))])
        return moves[key]
