"""A student's program as the checks meet it: its source, and a way to play it."""

import time
from collections.abc import Callable

from tiltyard.classroom.marking.dialogue import Dialogue, Player
from tiltyard.classroom.marking.project import Project

Runner = Callable[[Dialogue, int, str], None]
"""Starts the program afresh with a seed, and holds the dialogue to its end. The third argument
names a function to call once a Python program has loaded, and is usually empty."""

ANSWER_SECONDS = 5
TOTAL_SECONDS = 120
_MOST_STOPPED = 2


class Program:
    def __init__(self, project: Project, seed: int) -> None:
        self.project, self._seed = project, seed
        self.run: Runner | None = None  # It stays None if the program cannot be built.
        self.dialogues: list[Dialogue] = []
        self.function = ""
        self._deadline = time.monotonic() + TOTAL_SECONDS

    def play(self, title: str, player: Player) -> Dialogue:
        """The dialogue is empty for a program that keeps hanging, or has used up its time."""
        dialogue = Dialogue(title, player, self._deadline)
        stopped = [one for one in self.dialogues if one.ending in ("hang", "limit")]
        is_hopeless = sum(not one.ends_after_junk for one in stopped) >= _MOST_STOPPED
        if self.run and not is_hopeless and time.monotonic() < self._deadline:
            self.run(dialogue, self._seed * 1000 + len(self.dialogues), self.function)
            self.dialogues.append(dialogue)
        return dialogue
