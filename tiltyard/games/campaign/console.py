"""The campaign in line mode."""

from typing import cast

from tiltyard.frontends.console.dialogue import Host
from tiltyard.games.campaign.rules.game import CampaignView
from tiltyard.games.campaign.text.help import rules
from tiltyard.games.campaign.text.narrator import CampaignNarrator
from tiltyard.games.cards.text.questions import bet_refused
from tiltyard.i18n.lines import Line


class CampaignHost(Host):
    @property
    def leaving_key(self) -> str:
        return "Q"

    def ask(self, view: CampaignView) -> str:
        if len(view.legal_moves) == 1:
            self.terminal.show(cast(CampaignNarrator, self.narrator).only_way(view))
            return view.legal_moves[0]
        is_betting = view.cards and view.cards.table.phase == "bet"
        refusal = bet_refused(view.cards) if view.cards and is_betting else None
        asides = {"?": lambda: [*rules(view.run)[1:], Line()]}
        return self.choose_or_leave(view, refusal, asides)


HOST = CampaignHost
