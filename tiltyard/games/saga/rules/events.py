"""What happens in a run. The events of its card games pass through as they are."""

from typing import Literal, NamedTuple

from tiltyard.games.saga.rules.content import Action, Debt

Attack = Literal["hit", "heave", "guard"]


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


class Hurt(NamedTuple):
    """A fighter in a duel loses health."""

    tag: Literal[
        "hit", "pierce", "riposte", "glance", "barbs", "unmask", "thrown", "blood", "turnips"
    ]
    seat: int
    amount: int


class Winded(NamedTuple):
    """A fighter loses stamina besides his move's cost. A gain is negative."""

    tag: Literal["drain", "sap", "flow", "snack"]
    seat: int
    amount: int


class Primed(NamedTuple):
    """A fighter's blow in the next round will be charged."""

    seat: int
    tag: Literal["primed"] = "primed"


class Forced(NamedTuple):
    seat: int
    kind: str
    tag: Literal["forced"] = "forced"


Happening = Hurt | Winded | Primed | Forced


class Exchanged(NamedTuple):
    """A finished round of a duel. Pairs are by seat."""

    number: int
    moves: tuple[str, str]
    kinds: tuple[Action, Action]
    happened: tuple[Happening, ...]
    health: tuple[int, int]
    stamina: tuple[int, int]
    tag: Literal["exchanged"] = "exchanged"


class Learnt(NamedTuple):
    technique: str
    forgotten: str
    tag: Literal["learnt"] = "learnt"


class Weakened(NamedTuple):
    """After a won Super Game, the champion begins with so much less health."""

    amount: int
    tag: Literal["weakened"] = "weakened"


class DuelEnded(NamedTuple):
    tag: Literal["won", "lost"]
    rival: str
    change: Change
    is_scarred: bool = False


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
Event = Arrived | Met | Result | Learnt | Weakened | Feinted | Exchanged | FightEvent


def damage(event: FightEvent) -> int:
    """The lives that the monster loses in an event."""
    if isinstance(event, Regrew):
        return -event.amount
    return event.amount if isinstance(event, Struck) else 0


def wound(event: FightEvent) -> int:
    """The lives that the knight loses in an event."""
    return event.amount if isinstance(event, Wounded) else 0
