"""The duel's numbers, and what each action costs and does.

Health and stamina are counted in whole hundredths (see `core.rules.UNIT`), never in floats.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tiltyard.core.errors import BadRule, Refusal
from tiltyard.core.rules import UNIT, Rules, check_range, setting, units

STRIKE, HALF, BLOCK, REST = ACTIONS = ("strike", "half", "block", "rest")
ATTACKS = (STRIKE, HALF)


class Build(NamedTuple):
    strength: int
    agility: int
    endurance: int

    def __str__(self) -> str:
        return f"{self.strength}/{self.agility}/{self.endurance}"


@dataclass(frozen=True)
class DuelRules(Rules):
    health: int = setting(50, 1, 10_000, "здоровье")
    points: int = setting(8, 3, 60, "баллы")
    stat_range: tuple[int, int] = setting((1, 5), 1, 20, "границы_характеристик")
    strike_cost: float = setting(1.0, 0, 20, "цена_удара")
    half_cost: float = setting(0.5, 0, 20, "цена_полуудара")
    block_cost: float = setting(0.5, 0, 20, "цена_блока")
    recovery: float = setting(1.0, 0.01, 20, "восстановление")
    half_share: float = setting(0.5, 0.01, 1, "доля_полуудара")
    round_limit: int = setting(10_000, 1, 100_000, "предел_раундов")

    def check_together(self) -> None:
        check_range("stat_range", self.stat_range)
        low, high = self.stat_range
        if not 3 * low <= self.points <= 3 * high:
            raise BadRule(
                "three stats from {low} to {high} cannot add up to {points} points",
                key="points",
                low=low,
                high=high,
                points=self.points,
            )

    def builds(self) -> list[Build]:
        stats = range(self.stat_range[0], self.stat_range[1] + 1)
        return [
            Build(strength, agility, self.points - strength - agility)
            for strength in stats
            for agility in stats
            if self.points - strength - agility in stats
        ]

    def check_build(self, build: Build) -> None:
        low, high = self.stat_range
        if not all(low <= stat <= high for stat in build):
            raise Refusal(
                "{build}: each stat must be from {low} to {high}", build=build, low=low, high=high
            )
        if sum(build) != self.points:
            raise Refusal(
                "{build}: the stats must add up to {points}, not {total}",
                build=build,
                points=self.points,
                total=sum(build),
            )

    @cached_property
    def costs(self) -> dict[str, int]:
        prices = (self.strike_cost, self.half_cost, self.block_cost, 0)
        return dict(zip(ACTIONS, map(units, prices), strict=True))

    def affordable(self, stamina: int) -> tuple[str, ...]:
        if stamina == 0:  # The statement forbids even a free action at zero stamina.
            return (REST,)
        return tuple(action for action, cost in self.costs.items() if cost <= stamina)

    def stamina_after(self, build: Build, stamina: int, action: str) -> int:
        if action == REST:
            return min(stamina + units(self.recovery), build.endurance * UNIT)
        return stamina - self.costs[action]

    def wound(self, build: Build, attack: str) -> int:
        return build.strength * (UNIT if attack == STRIKE else units(self.half_share))


def who_can_land(builds: tuple[Build, Build], actions: tuple[str, str]) -> tuple[int, ...]:
    """The seat whose blow lands; none if no blow does; both if a coin must decide."""
    unblocked = [seat for seat in (0, 1) if actions[seat] in ATTACKS and actions[1 - seat] != BLOCK]
    best = max((builds[seat].agility for seat in unblocked), default=0)
    return tuple(seat for seat in unblocked if builds[seat].agility == best)


PRESETS = {"classic": DuelRules(), "quick": DuelRules(health=12)}
