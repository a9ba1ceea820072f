"""The knight and what can be done with his kit."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, reduce

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.rules.items import ZERO, Helmet, Item, Stats, Sword

MAX_ITEMS = 10_000
STARTER_KIT = (
    Sword(weight=Decimal(20), cost=Decimal(30), power=Decimal(10)),
    Helmet(weight=Decimal(10), cost=Decimal(20), power=Decimal(30)),
)


@dataclass(frozen=True)
class Knight:
    kit: tuple[Item, ...] = STARTER_KIT  # The statement allows arrays, but no collections.

    def __post_init__(self) -> None:
        if len(self.kit) > MAX_ITEMS:
            raise Refusal("a kit can hold at most {limit} items", limit=MAX_ITEMS)

    @cached_property
    def stats(self) -> Stats:
        return reduce(lambda stats, item: item.applied_to(stats), self.kit, Stats())

    def equipped_with(self, item: Item) -> "Knight":
        return Knight((*self.kit, item))

    def sorted_by(self, parameter: str) -> tuple[Item, ...]:
        """Returns the kit in stable ascending order. A missing parameter counts as 0."""
        return tuple(sorted(self.kit, key=lambda item: item.parameter(parameter) or ZERO))

    def within(self, parameter: str, low: Decimal, high: Decimal) -> tuple[Item, ...]:
        """The items that have the parameter, from `low` to `high` inclusive."""
        return tuple(
            item
            for item in self.kit
            if (value := item.parameter(parameter)) is not None and low <= value <= high
        )
