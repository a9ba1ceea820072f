"""Hero and Monsters."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_
from tiltyard.session.spec import Variant

if TYPE_CHECKING:
    from tiltyard.core.game import Game, Player
    from tiltyard.frontends.commands.parser import Command
    from tiltyard.session.coach.advisor import Advisor
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.presenter import Presenter
    from tiltyard.solving.prebuilt import Solvers


class HeroSpec(Spec):
    name = "hero"
    title = N_("Hero and Monsters")
    summary = N_("Hero and Monsters: slay ten and save the kingdom")
    about = N_("Slay ten monsters and save the kingdom. Knowing when to run is half the art.")
    variants = (
        Variant(
            "classic",
            N_("The open road"),
            N_("Classic: ten monsters, and all the time in the world"),
            "--rules classic",
        ),
        Variant(
            N_("siege"), N_("The siege"), N_("Siege: ten monsters in sixty turns"), "--rules siege"
        ),
    )
    pictures = {"siege": "castle"}
    russian_names = {"герой": "hero", "герой и чудовища": "hero", "осада": "siege"}
    dice_labels = {
        "monsters met": N_("Hero: monsters"),
        "apples met": N_("Hero: apples"),
        "swords met": N_("Hero: swords"),
        "high lives": N_("Hero: monsters of above-average lives"),
        "high attack": N_("Hero: monsters of above-average attack"),
        "high apple": N_("Hero: above-average apples"),
        "high sword": N_("Hero: above-average swords"),
    }
    is_reviewed = True

    def game(self) -> type[Game[Any, Any]]:
        from tiltyard.games.hero.rules.game import Hero

        return Hero

    def narrator(self) -> type[Narrator[Any]]:
        from tiltyard.games.hero.text.narrator import HeroNarrator

        return HeroNarrator

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.games.hero.presenter import HeroPresenter

        return HeroPresenter

    def advisor(self) -> type[Advisor]:
        from tiltyard.games.hero.coach import HeroAdvisor

        return HeroAdvisor

    def bot_player(self, bot: Any, game: Any) -> Player:
        from tiltyard.bots.players import seated
        from tiltyard.games.hero.bots import view_of

        return seated(bot, lambda state: view_of(game, state))

    def site_solvers(self) -> Mapping[str, Solvers]:
        from tiltyard.games.hero.solver.solution import preset_solvers

        return preset_solvers()

    def lab_commands(self) -> Mapping[str, Command]:
        from tiltyard.games.hero.cli import lab_commands

        return lab_commands(self)
