"""A stored run is shown in plain text. Only its bets need more than a button for each choice."""

from collections.abc import Sequence
from functools import partial

from tiltyard.games.retired_campaign.rules.game import CampaignView
from tiltyard.games.retired_campaign.text import CampaignNarrator
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Option
from tiltyard.session.page import Action, action
from tiltyard.session.presenter import Make, Presenter, moves


class CampaignPresenter(Presenter[CampaignNarrator]):
    _raised_by = 0  # The bet on show is this much above the lowest.

    def actions(self, asked: CampaignView, make: Make) -> Sequence[Action]:
        if not asked.cards or asked.cards.table.phase != "bet":
            self._raised_by = 0
            return super().actions(asked, make)
        bets = self.narrator.question(asked).options

        def step(by: int) -> None:
            self._raised_by = min(max(self._raised_by + by, 0), len(bets) - 1)

        bet = bets[self._raised_by]
        return [
            action("left", "−1", partial(step, -1), "button"),
            action("right", "+1", partial(step, 1), "button"),
            *moves([Option("enter", bet.move, _("place the bet") + f": {bet.key}")], make),
        ]
