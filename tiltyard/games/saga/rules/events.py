"""What happens in a run. The events of its duels and card games pass through as they are."""

from typing import NamedTuple

from tiltyard.core.game import Events
from tiltyard.games.saga.rules.run import Run


class Happened(NamedTuple):
    kind: str
    name: str = ""  # of whatever it concerns
    lives: int = 0  # This and the next are the knight's changes, of either sign.
    gold: int = 0
    tag: str = "happened"


class Struck(NamedTuple):
    """One thing in a fight: a blow, a bite, or what a trait or an item did."""

    kind: str
    amount: int = 0
    monster_lives: int = 0  # This and the next are changes, of either sign.
    lives: int = 0
    tag: str = "struck"


Moved = tuple[Run, Events]


def told(before: Run, after: Run, kind: str, name: str = "") -> Moved:
    return after, (Happened(kind, name, after.lives - before.lives, after.gold - before.gold),)
