"""Playing a student's program. Each run is a dialogue: what was printed and typed, and its end."""

import re
import time
from collections.abc import Callable, Generator
from typing import Literal, NamedTuple

from tiltyard.classroom.marking.project import Project
from tiltyard.classroom.marking.prompts import Guess, Junk

Typing = Generator[str, str, None]
"""A player at work. It yields a line to type, and is sent what the program printed in reply."""
Player = Callable[[str], Typing]
"""It is called with what the program printed before its first question."""
Ending = Literal["left", "exit", "crash", "hang", "limit"]
"""A player may leave a program that is still asking. A flood of output counts as a limit."""

Runner = Callable[["Dialogue", int, str], None]
"""Starts the program afresh with a seed, and holds the dialogue to its end. The third argument
names a function to call once a Python program has loaded, and is usually empty."""


ANSWER_SECONDS, TOTAL_SECONDS = 5, 120
_MOST_TURNS = 1500
_MOST_STOPPED = 2
_TERMINAL_CODES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|c)|[\0\a\f\ufeff]")
_LONGEST_LINE, _LONGEST_TURN = 500, 200_000  # Text past so many characters is not read.


class Turn(NamedTuple):
    printed: str
    typed: str | None  # It is None in the last turn.


class Dialogue:
    def __init__(self, title: str, player: Player, deadline: float) -> None:
        self.title, self._player, self._deadline = title, player, deadline
        self._typing: Typing | None = None
        self.turns: list[Turn] = []
        self.ending: Ending = "left"
        self.cause = ""  # This is the error of a crash, or the limit that was passed.

    def answer(self, printed: str) -> str | None:
        """Returns the line to type, or None if the player leaves."""
        printed = _as_shown(printed)
        try:
            if len(self.turns) >= _MOST_TURNS or time.monotonic() > self._deadline:
                typed = None
            elif self._typing:
                typed = self._typing.send(printed)
            else:
                self._typing = self._player(printed)
                typed = next(self._typing)
        except StopIteration:
            typed = None
        self.turns.append(Turn(printed, typed))
        return typed

    def end(self, printed: str, ending: Ending, cause: str = "") -> None:
        self.turns.append(Turn(_as_shown(printed), None))
        self.ending, self.cause = ending, _as_shown(cause)

    @property
    def ends_after_guess(self) -> bool:
        return len(self.turns) > 1 and isinstance(self.turns[-2].typed, Guess)

    @property
    def ends_after_junk(self) -> bool:
        return any(isinstance(turn.typed, Junk) for turn in self.turns[-3:])

    def lines(self, start: int = 0, stop: int | None = None) -> list[str]:
        """These turns as a reader sees them."""
        return [line for turn in self.turns[start:stop] for line in shown(*turn)]


class Program:
    def __init__(self, project: Project, seed: int) -> None:
        self.project, self._seed = project, seed
        self.run: Runner | None = None  # It stays None if the program cannot be built.
        self.dialogues: list[Dialogue] = []
        self.function = ""
        self._deadline = time.monotonic() + TOTAL_SECONDS

    def start(self) -> Dialogue:
        """Runs the program only as far as its first question."""

        def leaving(_printed: str) -> Typing:
            yield from ()

        return self.play("", leaving)

    def play(self, title: str, player: Player) -> Dialogue:
        """The dialogue is empty for a program that keeps hanging, or has used up its time."""
        dialogue = Dialogue(title, player, self._deadline)
        stopped = [one for one in self.dialogues if one.ending in ("hang", "limit")]
        is_hopeless = sum(not one.ends_after_junk for one in stopped) >= _MOST_STOPPED
        if self.run and not is_hopeless and time.monotonic() < self._deadline:
            self.run(dialogue, self._seed * 1000 + len(self.dialogues), self.function)
            self.dialogues.append(dialogue)
        return dialogue


def shown(printed: str, typed: str | None = None) -> list[str]:
    answer = [] if typed is None else [f"» {typed or '⏎'}"]
    return [line for line in printed.splitlines() if line.strip()] + answer


def _as_shown(printed: str) -> str:
    lines = _TERMINAL_CODES.sub("", printed[-_LONGEST_TURN:]).splitlines()
    return "\n".join(line[:_LONGEST_LINE].rstrip() for line in lines)
