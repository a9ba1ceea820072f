"""The hierarchy of ammunition. Every class changes what an item does to the knight."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar, NamedTuple

ZERO = Decimal(0)
PARAMETERS = ("cost", "weight", "damage", "protection")


class Stats(NamedTuple):
    """The knight's characteristics: four totals, then his combat values."""

    cost: Decimal = ZERO
    weight: Decimal = ZERO
    damage: Decimal = ZERO
    protection: Decimal = ZERO
    melee: Decimal = ZERO
    charge: Decimal = ZERO
    volley: Decimal = ZERO
    head: Decimal = ZERO
    body: Decimal = ZERO
    parry: Decimal = ZERO  # This is in per cent.


@dataclass(frozen=True)
class Item(ABC):
    weight: Decimal
    cost: Decimal
    power: Decimal

    kind: ClassVar[str]
    power_name: ClassVar[str]  # `power` stands for the parameter of this name.

    def parameter(self, name: str) -> Decimal | None:
        """Returns the named parameter, or None if items of this kind do not have it."""
        if name == self.power_name:
            return self.power
        return self.cost if name == "cost" else self.weight if name == "weight" else None

    def applied_to(self, stats: Stats) -> Stats:
        carried = stats._replace(cost=stats.cost + self.cost, weight=stats.weight + self.weight)
        return self._in_use(carried)

    @abstractmethod
    def _in_use(self, stats: Stats) -> Stats: ...


class Weapon(Item):
    power_name = "damage"

    def applied_to(self, stats: Stats) -> Stats:
        return super().applied_to(stats._replace(damage=stats.damage + self.power))


class Armour(Item):
    power_name = "protection"

    def applied_to(self, stats: Stats) -> Stats:
        return super().applied_to(stats._replace(protection=stats.protection + self.power))


class Sword(Weapon):
    """Every sword adds its damage to the melee."""

    kind = "sword"

    def _in_use(self, stats: Stats) -> Stats:
        return stats._replace(melee=stats.melee + self.power)


class Lance(Weapon):
    """Only the best lance counts, and half its weight is added to its damage."""

    kind = "lance"

    def _in_use(self, stats: Stats) -> Stats:
        return stats._replace(charge=max(stats.charge, self.power + self.weight / 2))


class Bow(Weapon):
    """Only the best bow counts, and it shoots twice before the melee."""

    kind = "bow"

    def _in_use(self, stats: Stats) -> Stats:
        return stats._replace(volley=max(stats.volley, 2 * self.power))


class Helmet(Armour):
    """Only the best helmet counts."""

    kind = "helmet"

    def _in_use(self, stats: Stats) -> Stats:
        return stats._replace(head=max(stats.head, self.power))


class Mail(Armour):
    """Every piece of mail adds to the body's protection."""

    kind = "mail"

    def _in_use(self, stats: Stats) -> Stats:
        return stats._replace(body=stats.body + self.power)


class Shield(Armour):
    """The best shield parries a share of blows: half at protection 100, and never all."""

    kind = "shield"

    def _in_use(self, stats: Stats) -> Stats:
        return stats._replace(parry=max(stats.parry, 100 * self.power // (self.power + 100)))


BASIC_CATALOGUE: tuple[type[Item], ...] = (Sword, Helmet)
FULL_CATALOGUE: tuple[type[Item], ...] = (*BASIC_CATALOGUE, Lance, Bow, Mail, Shield)
