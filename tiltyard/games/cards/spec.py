"""Rock-Paper-Scissors, with cards and for chips."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tiltyard.core.game import HUMAN
from tiltyard.core.progress import Progress
from tiltyard.core.record import Record
from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_
from tiltyard.session.spec import Variant

if TYPE_CHECKING:
    from tiltyard.core.game import Game, Player
    from tiltyard.frontends.commands.parser import Command, Parser
    from tiltyard.frontends.tui.canvas import Stage
    from tiltyard.session.coach.advisor import Advisor
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.presenter import Presenter
    from tiltyard.session.sprites import Sprite
    from tiltyard.solving.prebuilt import Solvers


class CardsSpec(Spec):
    name = "cards"
    title = N_("Rock-Paper-Scissors")
    summary = N_("Rock-Paper-Scissors, with cards and for chips")
    about = N_("Three cards, a stack of chips, and a Super Game that you will regret.")
    variants = tuple(
        Variant(name, label, about, f"--opponent {name}")
        for name, label, about in (
            ("novice", N_("Squire Dimwick"), N_("Against the novice, who plays on a whim")),
            ("reader", N_("Madame Magpie"), N_("Against the reader, who studies your habits")),
            ("master", N_("Brother Abacus"), N_("Against the master, who has solved the game")),
        )
    )
    russian_names = {"карты": "cards", "камень ножницы бумага": "cards"}
    dice_labels = {
        "R to 0": N_("Cards: rocks dealt to you"),
        "P to 0": N_("Cards: papers dealt to you"),
        "S to 0": N_("Cards: scissors dealt to you"),
        "R to 1": N_("Cards: rocks dealt to your rival"),
        "P to 1": N_("Cards: papers dealt to your rival"),
        "S to 1": N_("Cards: scissors dealt to your rival"),
        "surprises": N_("Cards: surprises"),
    }
    solved_opponent = "master"
    is_reviewed = True

    def game(self) -> type[Game[Any, Any]]:
        from tiltyard.games.cards.rules.game import Cards

        return Cards

    def narrator(self) -> type[Narrator[Any]]:
        from tiltyard.games.cards.text.narrator import CardsNarrator

        return CardsNarrator

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.games.cards.presenter import CardsPresenter

        return CardsPresenter

    def advisor(self) -> type[Advisor]:
        from tiltyard.games.cards.coach import CardsAdvisor

        return CardsAdvisor

    def picture(self, variant: str) -> Sprite:
        from tiltyard.games.cards.art import SPRITES

        return SPRITES.get(variant, SPRITES["cards"])

    def opponents(self) -> Mapping[str, Player]:
        from tiltyard.games.cards.rules.opponents import OPPONENTS

        return OPPONENTS

    def solve_opponent(self, game: Any, progress: Progress) -> Player:
        from tiltyard.games.cards.solver.player import master
        from tiltyard.games.cards.solver.solution import check_solvable

        check_solvable()
        return master

    def site_solvers(self) -> Mapping[str, Solvers]:
        from tiltyard.games.cards.solver.solution import preset_solvers

        return preset_solvers()

    def bot_player(self, bot: Any, game: Any) -> Player:
        from tiltyard.bots.players import seated
        from tiltyard.games.cards.bots import view_of

        return seated(bot, view_of)

    def begin(self, variant: str) -> Record:
        return self.new_record(self.game().presets["classic"], [HUMAN, variant])

    def setup_command(self, parser: Parser) -> None:
        from tiltyard.games.cards.cli import setup

        setup(self, parser)

    def lab_commands(self) -> Mapping[str, Command]:
        from tiltyard.games.cards.cli import LAB_COMMANDS

        return LAB_COMMANDS

    def stages(self) -> Mapping[str, type[Stage]]:
        from tiltyard.games.cards.tui import STAGES

        return STAGES
