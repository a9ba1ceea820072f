"""The duel of two fighters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tiltyard.core.progress import Progress, Work
from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_, _
from tiltyard.session.spec import Variant

if TYPE_CHECKING:
    from tiltyard.core.game import Game, Player
    from tiltyard.frontends.commands.parser import Command, Parser
    from tiltyard.frontends.tui.canvas import Stage
    from tiltyard.session.coach.advisor import Advisor
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.page import MenuEntry, Shell
    from tiltyard.session.presenter import Presenter
    from tiltyard.session.sprites import Sprite


class DuelSpec(Spec):
    name = "duel"
    title = N_("The Duel")
    summary = N_("a duel of two fighters, played or watched")
    about = N_("Share eight points, then outguess your foe: both of you choose at once.")
    variants = (
        Variant(N_("quick"), "", N_("Quick: 12 health, about thirty rounds"), "--rules quick"),
        Variant("classic", "", N_("Classic: 50 health, about a hundred rounds"), "--rules classic"),
        Variant("example", "", N_("Watch the worked example"), "--example"),
    )
    russian_names = {
        "поединок": "duel",
        "дуэль": "duel",
        "быстрый бой": "quick",
        "честный бой": N_("fair"),
    }
    dice_labels = {
        "first's coins": N_("Duel: clashes won by the first fighter"),
        "misses": N_("Duel: misses"),
    }
    solved_opponent = "perfect"
    is_reviewed = True

    def game(self) -> type[Game[Any, Any]]:
        from tiltyard.games.duel.rules.game import Duel

        return Duel

    def narrator(self) -> type[Narrator[Any]]:
        from tiltyard.games.duel.text.narrator import DuelNarrator

        return DuelNarrator

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.games.duel.presenter import DuelPresenter

        return DuelPresenter

    def advisor(self) -> type[Advisor]:
        from tiltyard.games.duel.coach import DuelAdvisor

        return DuelAdvisor

    def picture(self, variant: str) -> Sprite:
        from tiltyard.games.duel.art import FACE_OFF

        return FACE_OFF

    def opponents(self) -> Mapping[str, Player]:
        from tiltyard.games.duel.rules.strategies import STRATEGIES

        return STRATEGIES

    def solve_opponent(self, game: Any, progress: Progress) -> Player:
        from tiltyard.games.duel.solver.countdown import countdown

        return countdown(game, progress).strategy

    def preparation(self, view: Any) -> Work | None:
        from tiltyard.games.duel.solver.countdown import preparation

        return preparation(view)

    def bot_player(self, bot: Any, game: Any) -> Player:
        from tiltyard.games.duel.bots import duel_strategy

        return duel_strategy(bot)

    def open(self, shell: Shell) -> None:
        from tiltyard.games.duel.pages.builder import BuilderPage

        shell.open(BuilderPage(shell, self))

    def extra_entries(self, shell: Shell) -> Sequence[MenuEntry]:
        from tiltyard.session.page import MenuEntry
        from tiltyard.session.sprites import PICTURES

        def open_heat_map() -> None:
            from tiltyard.games.duel.pages.heat_map import HeatMapPage

            shell.open(HeatMapPage(shell, self))

        def open_workshop() -> None:
            from tiltyard.games.duel.pages.workshop import WorkshopPage

            assert shell.browser
            shell.open(WorkshopPage(shell, self, shell.browser))

        about = _("Every build of the duel against every other, solved exactly.")
        entries = [MenuEntry("lab", _("The Lab"), about, PICTURES["flask"], open_heat_map)]
        if shell.browser:
            about = _("Write a fighter in Python, fight him, and see where he loses.")
            entries.append(MenuEntry("workshop", _("The Bot Workshop"), about, (), open_workshop))
        return entries

    def setup_command(self, parser: Parser) -> None:
        from tiltyard.games.duel.cli.play import setup

        setup(self, parser)

    def lab_commands(self) -> Mapping[str, Command]:
        from tiltyard.games.duel.cli.lab import lab_commands

        return lab_commands(self)

    def stages(self) -> Mapping[str, type[Stage]]:
        from tiltyard.games.duel.tui.stages import STAGES

        return STAGES
