"""The one vocabulary of all that changes a fighter: stats, items, tricks, debts and hardships."""

from collections.abc import Iterable
from typing import NamedTuple


class Effects(NamedTuple):
    """Whole numbers, which add up. docs/saga-content.md says what each one does."""

    strength: int = 0
    agility: int = 0
    endurance: int = 0
    lives: int = 0
    capacity: int = 0
    # These act in a duel.
    health: int = 0
    stamina: int = 0
    speed: int = 0
    strike: int = 0
    strike_cost: int = 0
    pierce: int = 0
    half: int = 0
    half_pierce: int = 0
    half_speed: int = 0
    riposte: int = 0
    block_cost: int = 0
    wall: int = 0
    recovery: int = 0
    kick: int = 0
    fury: int = 0
    insight: int = 0
    charge: int = 0
    turnips: int = 0
    heckle: int = 0
    rival_health: int = 0
    # These act against a monster.
    attack: int = 0
    armour: int = 0
    dodge: int = 0
    might: int = 0
    momentum: int = 0
    volley: int = 0
    bane_beast: int = 0
    bane_undead: int = 0
    thorns: int = 0
    thirst: int = 0
    monster_lives: int = 0
    monster_bite: int = 0
    # These act on the road and at the card table.
    wings: int = 0
    forage: int = 0
    healing: int = 0
    earnings: int = 0
    prices: int = 0
    peek: int = 0
    winnings: int = 0

    def times(self, factor: int) -> "Effects":
        return Effects._make([one * factor for one in self])


NOTHING = Effects()


def total(effects: Iterable[Effects]) -> Effects:
    return Effects._make(map(sum, zip(NOTHING, *effects, strict=True)))


def scaled(amount: int, per_cent: int) -> int:
    """The amount, raised or lowered by so many per cent. It is never negative."""
    return max(amount * (100 + per_cent) // 100, 0)
