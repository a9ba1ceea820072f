"""One tap is one move: no input answers a question that the player has had no time to see.

`marked` says, for both front ends, which question a screen asks and what each choice means.
`Gate` holds input against those marks in the full screen, as gate.ts does in the browser.
"""

import re
from math import inf
from zlib import crc32

from tiltyard.session.screen import Choice, Screen

READING_SECONDS = 0.4
"""The second tap of a double tap comes sooner than this, and a choice by one who reads, later."""
_HARMLESS_KEY = r"(shift\+)?(left|right)|(page)?(up|down)|home|end|tab|escape"


def marked(screen: Screen, topic: str) -> Screen:
    """The question is new if the topic is, or if a choice has come, gone or become risky.

    Labels are left out of it, since a switch's label changes whenever it is pressed. So is what
    Enter would do, which follows the cursor or the field.
    """
    offered = [
        (one.key, one.place, one.key != "enter" and (one.move, one.is_risky))
        for one in screen.choices
    ]
    choices = [
        one._replace(
            meaning=_meaning(one, topic), is_harmless=bool(re.fullmatch(_HARMLESS_KEY, one.key))
        )
        for one in screen.choices
    ]
    question = _digest(topic, screen.layout, offered)
    return screen._replace(choices=choices, question=question, reading_seconds=READING_SECONDS)


def _meaning(choice: Choice, topic: str) -> int:
    """Going back means the same on every page, so it can be repeated at once."""
    is_way_back = choice.key == "escape" and choice.place == "footer"
    about = () if is_way_back else (topic, choice.label, choice.move, choice.is_risky)
    return _digest(choice.key, about)


def _digest(*parts: object) -> int:
    return crc32(repr(parts).encode())


class Gate:
    """All times are in seconds, by the clock that stamps the input."""

    def __init__(self) -> None:
        self._question: int | None = None
        self._last_meaning: int | None = None
        self._shown_at = self._read_at = -inf

    def note_shown(self, screen: Screen, now: float) -> None:
        """Takes each screen that asks something, which an animation's frames do not."""
        # The first screen needs no reading time, since no tap has led to it.
        if self._question not in (None, screen.question):
            self._read_at = now + screen.reading_seconds
        self._question, self._shown_at = screen.question, min(self._shown_at, now)

    def admits(self, choice: Choice | None, down_at: float, is_key: bool) -> bool:
        """`down_at` is when the key or the button went down. A stepper or a row has no choice."""
        if choice and choice.is_harmless and is_key:
            return True
        if choice and choice.move and down_at < self._shown_at:
            return False
        return down_at >= self._read_at or bool(choice and choice.meaning == self._last_meaning)

    def note_chosen(self, choice: Choice | None) -> None:
        self._last_meaning = choice.meaning if choice else None
        if choice and choice.move:  # Even a repeat must wait until the move's result is on show.
            self._shown_at = inf
