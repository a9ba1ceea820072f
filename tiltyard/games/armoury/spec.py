"""The knight's armoury. It has no turns or chance, and so keeps no records."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_
from tiltyard.session.spec import Variant

if TYPE_CHECKING:
    from tiltyard.frontends.commands.parser import Parser
    from tiltyard.frontends.tui.canvas import Stage
    from tiltyard.session.page import Shell


class ArmourySpec(Spec):
    name = "armoury"
    title = N_("The Armoury")
    summary = N_("equip a knight, and sort and search his kit")
    about = N_("Dress a knight from head to toe, and see what each piece does for him.")
    variants = (
        Variant("basic", "", N_("Swords and helmets"), "--keep"),
        Variant("full", "", N_("The full catalogue"), "--full --keep"),
    )
    pictures = {"": "sword"}

    def open(self, shell: Shell) -> None:
        from tiltyard.games.armoury.pages.kept import KeptArmouryPage

        shell.open(KeptArmouryPage(shell))

    def setup_command(self, parser: Parser) -> None:
        from tiltyard.games.armoury.cli import setup

        setup(parser)

    def stages(self) -> Mapping[str, type[Stage]]:
        from tiltyard.games.armoury.tui import STAGES

        return STAGES
