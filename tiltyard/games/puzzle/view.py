"""A puzzle's view: the saga's arena, with all the rival's tells."""

from typing import Literal, NamedTuple

from tiltyard.games.saga.text.offer import Offer
from tiltyard.games.saga.view import Duel, choices
from tiltyard.i18n.lines import Lines
from tiltyard.session.screen import Screen


class PuzzleView(NamedTuple):
    title: str
    heading: str
    goal: Lines
    arena: Duel
    is_out: bool  # This try has failed.
    offers: list[Offer]
    is_asked: bool
    lines: Lines
    tag: Literal["puzzle"] = "puzzle"

    def screen(self) -> Screen:
        return Screen(
            "saga/arena",
            self.title,
            self.heading,
            notes=self.goal,
            scene=self.arena.figures(),
            lines=self.lines,
            # Between questions the list stays on show, so that the scene keeps its size.
            choices=[] if self.is_asked else choices(self.offers),
        )
