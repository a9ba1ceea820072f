"""What can happen on the knight's road."""

from typing import Literal, NamedTuple

from tiltyard.games.hero.rules.parameters import Monster, Verdict


class TurnBegan(NamedTuple):
    turn: int
    tag: Literal["turn began"] = "turn began"


class MonsterMet(NamedTuple):
    turn: int
    monster: Monster
    tag: Literal["monster met"] = "monster met"


class Fought(NamedTuple):
    turn: int
    monster: Monster
    verdict: Verdict
    lives: int
    kills: int
    tag: Literal["fought"] = "fought"


class Fled(NamedTuple):
    turn: int
    monster: Monster
    tag: Literal["fled"] = "fled"


class AppleEaten(NamedTuple):
    gain: int
    lives: int
    tag: Literal["apple eaten"] = "apple eaten"


class SwordFound(NamedTuple):
    attack: int
    tag: Literal["sword found"] = "sword found"


class SwordSettled(NamedTuple):
    taken: bool
    attack: int  # This is the knight's attack afterwards.
    tag: Literal["sword settled"] = "sword settled"


Event = TurnBegan | MonsterMet | Fought | Fled | AppleEaten | SwordFound | SwordSettled
