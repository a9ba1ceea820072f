"""What can happen on the knight's road."""

from typing import NamedTuple

from tiltyard.games.hero.rules.parameters import Monster, Verdict


class TurnBegan(NamedTuple):
    turn: int
    tag: str = "turn began"


class MonsterMet(NamedTuple):
    turn: int
    monster: Monster
    tag: str = "monster met"


class Fought(NamedTuple):
    turn: int
    monster: Monster
    verdict: Verdict
    lives: int
    kills: int
    tag: str = "fought"


class Fled(NamedTuple):
    turn: int
    monster: Monster
    tag: str = "fled"


class AppleEaten(NamedTuple):
    gain: int
    lives: int
    tag: str = "apple eaten"


class SwordFound(NamedTuple):
    attack: int
    tag: str = "sword found"


class SwordSettled(NamedTuple):
    taken: bool
    attack: int  # the knight's, afterwards
    tag: str = "sword settled"
