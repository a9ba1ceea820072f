"""What happens in a run. The events of its duels and card games pass through as they are."""

from typing import Literal, NamedTuple

from tiltyard.core.game import Events
from tiltyard.games.saga.rules.content import Debt
from tiltyard.games.saga.rules.run import Run

Attack = Literal["hit", "heave", "guard"]
Moved = tuple[Run, Events]


class Change(NamedTuple):
    """What the knight has gained. A loss is negative."""

    lives: int = 0
    gold: int = 0


class Arrived(NamedTuple):
    tag: Literal["chapter", "town", "armourer", "house"]


class Met(NamedTuple):
    tag: Literal["monster", "rival", "gambler"]
    who: str


class Traded(NamedTuple):
    tag: Literal["bought", "sold", "took"]
    item: str
    change: Change


class Recovered(NamedTuple):
    tag: Literal["rested", "drank", "foraged"]
    change: Change


class Decided(NamedTuple):
    choice: str
    is_lucky: bool
    change: Change
    tag: Literal["decided"] = "decided"


class Feinted(NamedTuple):
    tell: str
    tag: Literal["feinted"] = "feinted"


class DuelEnded(NamedTuple):
    tag: Literal["won", "lost"]
    rival: str
    change: Change


class FightEnded(NamedTuple):
    tag: Literal["slew", "slain", "escaped"]
    monster: str
    change: Change = Change()


class SuperEnded(NamedTuple):
    debt: Debt | None
    change: Change
    tag: Literal["super ended"] = "super ended"


class Struck(NamedTuple):
    """The monster loses lives."""

    tag: Attack | Literal["volley", "thorns"]
    amount: int


class Wounded(NamedTuple):
    """The knight loses lives."""

    tag: Literal["bite", "spikes"]
    amount: int


class Regrew(NamedTuple):
    amount: int
    tag: Literal["regrowth"] = "regrowth"


class Noted(NamedTuple):
    """Something in a fight that moves no lives, such as a hide that stops part of a blow."""

    tag: Literal["flies", "hide", "steals", "pause", "dodge", "fire", "drains", "momentum"]
    amount: int = 0


FightEvent = Struck | Wounded | Regrew | Noted
Result = Traded | Recovered | Decided | DuelEnded | FightEnded | SuperEnded
Event = Arrived | Met | Result | Feinted | FightEvent


def change(before: Run, after: Run) -> Change:
    return Change(after.lives - before.lives, after.gold - before.gold)


def damage(event: FightEvent) -> int:
    """The lives that the monster loses in an event."""
    if isinstance(event, Regrew):
        return -event.amount
    return event.amount if isinstance(event, Struck) else 0


def wound(event: FightEvent) -> int:
    """The lives that the knight loses in an event."""
    return event.amount if isinstance(event, Wounded) else 0
