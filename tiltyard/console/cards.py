"""Rock-Paper-Scissors in line mode. The letter keys work at every prompt."""

from functools import partial
from typing import Any

from tiltyard.console.host import Host, Suspended
from tiltyard.core.match import Step
from tiltyard.games.cards.events import Revealed
from tiltyard.games.cards.state import CardsView
from tiltyard.text.cards.pages import PAGES
from tiltyard.text.cards.questions import bet_refused
from tiltyard.text.common import invalid_answer
from tiltyard.text.lines import Option


class CardsHost(Host):
    @property
    def leaving_key(self) -> str:
        return ""  # The controls have told it.

    def ask(self, view: CardsView) -> str:
        question = self.question(view)
        keys = [option.key for option in question.options]
        refusal = invalid_answer([*filter(str.isdigit, keys), *PAGES, "Q"])
        if view.table.phase == "bet":
            refusal = bet_refused(view)
        if "Q" not in keys:  # In mid-round there is no cashing out: the stake stays on the table.
            question = question._replace(options=[*question.options, Option("Q", "", "")])
        pages = {key: partial(page, view) for key, page in PAGES.items()}
        if move := self.terminal.choose(question, pages, refusal):
            return move
        raise Suspended

    def suspense(self, step: Step[Any]) -> float:
        if not isinstance(step.events[0], Revealed):
            return 0
        return 1.0 if step.before.table.in_super else 0.3


HOST = CardsHost
