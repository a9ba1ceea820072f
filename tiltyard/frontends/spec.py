"""The base of every game's spec: what the sessions need, and its commands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tiltyard.session.spec import GameSpec

if TYPE_CHECKING:
    from tiltyard.frontends.commands.parser import Command, Parser


class Spec(GameSpec):
    def setup_command(self, parser: Parser) -> None:
        """Adds the arguments of `tiltyard NAME`, and the function that runs it."""
        from tiltyard.frontends.commands.playing import setup_solo_game

        setup_solo_game(self, parser)

    def lab_commands(self) -> Mapping[str, Command]:
        """The commands of `tiltyard lab`. One named "solve" becomes `lab solve NAME`."""
        return {}
