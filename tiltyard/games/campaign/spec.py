"""The campaign, which joins the other four games."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tiltyard.core.progress import Progress, Work
from tiltyard.core.record import Record
from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_
from tiltyard.session.spec import Variant

if TYPE_CHECKING:
    from tiltyard.core.game import Game, Player
    from tiltyard.frontends.commands.parser import Command, Parser
    from tiltyard.session.coach.advisor import Advisor
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.presenter import Presenter
    from tiltyard.session.sprites import Sprite


class CampaignSpec(Spec):
    name = "campaign"
    title = N_("The Campaign")
    summary = N_("all four games as one knight's run")
    about = N_("All four games in one: one knight, one purse, and too few days.")
    variants = (
        Variant("easy", N_("easy"), N_("Easy: days to spare"), "--difficulty easy"),
        Variant("normal", N_("normal"), N_("Normal: every day counts"), "--difficulty normal"),
        Variant("hard", N_("hard"), N_("Hard: no gold, and no time"), "--difficulty hard"),
        Variant("daily", N_("Today's run"), N_("Today's run: the same for everyone"), "--daily"),
    )
    first_variant = 1
    dice_labels = {"dodges": N_("Campaign: dodges")}
    solved_opponent = "rivals"
    is_scored = True

    def game(self) -> type[Game[Any, Any]]:
        from tiltyard.games.campaign.rules.game import Campaign

        return Campaign

    def narrator(self) -> type[Narrator[Any]]:
        from tiltyard.games.campaign.text.narrator import CampaignNarrator

        return CampaignNarrator

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.games.campaign.presenter.run import CampaignPresenter

        return CampaignPresenter

    def advisor(self) -> type[Advisor]:
        from tiltyard.games.campaign.coach import CampaignAdvisor

        return CampaignAdvisor

    def picture(self, variant: str) -> Sprite:
        from tiltyard.games.hero.art import APPLE, MONSTERS
        from tiltyard.session.pictures import CROWN, KNIGHT, SCROLL

        shown = {"easy": APPLE, "normal": KNIGHT, "hard": MONSTERS["horror"], "daily": SCROLL}
        return shown.get(variant, CROWN)

    def solve_opponent(self, game: Any, progress: Progress) -> Player:
        from tiltyard.games.campaign.solver.player import rivals

        return rivals

    def preparation(self, view: Any) -> Work | None:
        from tiltyard.games.campaign.solver.player import preparation

        return preparation(view)

    def begin(self, variant: str) -> Record:
        from tiltyard.games.campaign.session import new_run

        return new_run(self, "normal", daily=True) if variant == "daily" else new_run(self, variant)

    def again(self, record: Record) -> Record:
        return super().again(record._replace(setup={}))  # With a new seed it is not the daily run.

    def setup_command(self, parser: Parser) -> None:
        from tiltyard.games.campaign.cli import setup

        setup(self, parser)

    def lab_commands(self) -> Mapping[str, Command]:
        from tiltyard.games.campaign.cli import LAB_COMMANDS

        return LAB_COMMANDS
