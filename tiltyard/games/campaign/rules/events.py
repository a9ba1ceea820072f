"""What happens in a run. The events of its duels and card games pass through as they are."""

from typing import NamedTuple

from tiltyard.games.campaign.rules.run import Run


class Happened(NamedTuple):
    kind: str
    run: Run  # afterwards
    name: str = ""  # of a monster, a ware or a curse
    lives: int = 0  # this and the next two are changes, of either sign
    gold: int = 0
    healed: int = 0
    tag: str = "happened"
