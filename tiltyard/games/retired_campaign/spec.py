"""What the shared code needs to list, replay and resume a stored classic run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tiltyard.core.progress import Progress, Work
from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_

if TYPE_CHECKING:
    from tiltyard.core.game import Game, Player
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.presenter import Presenter


class CampaignSpec(Spec):
    name = "campaign"
    title = N_("The Campaign")
    dice_labels = {"dodges": N_("Campaign: dodges")}
    solved_opponent = "rivals"
    is_retired = is_scored = True
    has_coach = False

    def game(self) -> type[Game[Any, Any]]:
        from tiltyard.games.retired_campaign.rules.game import Campaign

        return Campaign

    def narrator(self) -> type[Narrator[Any]]:
        from tiltyard.games.retired_campaign.text import CampaignNarrator

        return CampaignNarrator

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.games.retired_campaign.presenter import CampaignPresenter

        return CampaignPresenter

    def solve_opponent(self, game: Any, progress: Progress) -> Player:
        from tiltyard.games.retired_campaign.solver import rivals

        return rivals

    def preparation(self, view: Any) -> Work | None:
        from tiltyard.games.retired_campaign.solver import preparation

        return preparation(view)
