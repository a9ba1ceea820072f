"""Rock-Paper-Scissors in line mode. The letter keys work at every prompt."""

from functools import partial
from typing import Any

from tiltyard.console.host import Host
from tiltyard.core.match import Step
from tiltyard.games.cards.events import Revealed
from tiltyard.games.cards.state import CardsView
from tiltyard.text.cards.pages import PAGES
from tiltyard.text.cards.questions import bet_refused
from tiltyard.text.common import invalid_answer


class CardsHost(Host):
    @property
    def leaving_key(self) -> str:
        return ""  # The controls have told it.

    def ask(self, view: CardsView) -> str:
        """In mid-round there is no cashing out: Q leaves the stake on the table."""
        keys = [option.key for option in self.narrator.question(view).options]
        refusal = invalid_answer([*filter(str.isdigit, keys), *PAGES, "Q"])
        if view.table.phase == "bet":
            refusal = bet_refused(view)
        pages = {key: partial(page, view) for key, page in PAGES.items()}
        return self.choose_or_leave(view, refusal, pages)

    def suspense(self, step: Step[Any]) -> float:
        if not isinstance(step.events[0], Revealed):
            return 0
        return 1.0 if step.before.table.in_super else 0.3


HOST = CardsHost
