"""What the full screen needs of a game. It is read at start-up, so it imports no Textual."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tiltyard.session.spec import GameSpec

if TYPE_CHECKING:
    from tiltyard.frontends.tui.canvas import Stage


class FullScreenSpec(GameSpec):
    def stages(self) -> Mapping[str, "type[Stage]"]:
        """The widgets that draw the game's own layouts, whose names begin with "NAME/"."""
        return {}
