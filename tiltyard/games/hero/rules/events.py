"""What can happen on the knight's road."""

from typing import NamedTuple

from tiltyard.games.hero.rules.parameters import Monster, Verdict


class TurnBegan(NamedTuple):
    turn: int


class MonsterMet(NamedTuple):
    turn: int
    monster: Monster


class Fought(NamedTuple):
    turn: int
    monster: Monster
    verdict: Verdict
    lives: int
    kills: int


class Fled(NamedTuple):
    turn: int
    monster: Monster


class AppleEaten(NamedTuple):
    gain: int
    lives: int


class SwordFound(NamedTuple):
    attack: int


class SwordSettled(NamedTuple):
    taken: bool
    attack: int  # the knight's, afterwards
