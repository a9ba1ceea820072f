"""Rock-Paper-Scissors in line mode. The letter keys work at every prompt."""

from functools import partial
from typing import Any

from tiltyard.core.match import Step
from tiltyard.frontends.console.dialogue import Host
from tiltyard.games.cards.rules.events import Revealed
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.text.pages import PAGES
from tiltyard.games.cards.text.questions import bet_refused
from tiltyard.session.messages import invalid_answer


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
