"""The duel's numbers, and the table of moves that they give each build.

Health and stamina are counted in whole hundredths (see `core.rules.UNIT`), never in floats.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from tiltyard.core.errors import BadRule, Refusal, excerpt
from tiltyard.core.rules import UNIT, Named, Rules, check_range, setting, units
from tiltyard.games.duel.rules.moves import Move, MoveTable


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
    clash_chance: float = setting(0.5, 0, 0.5, "шанс_в_сшибке")
    strike_miss: float = setting(0.0, 0, 0.9, "промах_удара")
    half_miss: float = setting(0.0, 0, 0.9, "промах_полуудара")
    strike_pierce: float = setting(0.0, 0, 1, "пробитие_блока")
    block_riposte: float = setting(0.0, 0, 1, "ответ_блока")
    build_health: Named = setting(Named(), 1, 10_000, "здоровье_раскладов")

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
        known = set(map(str, self.builds())) if self.build_health else set()
        for name, _health in self.build_health:
            if name not in known:
                key = f"build_health.{excerpt(name)}"
                raise BadRule("{key} is for no build that these rules allow", key=key)

    def changed(self, values: Mapping[str, object]) -> Self:
        """Setting `health` clears the builds' own healths. Otherwise those not named are kept."""
        rules = super().changed({"build_health": {}, **values})
        if "health" in values or not self.build_health:
            return rules
        allowed = set(map(str, rules.builds()))
        kept = {name: health for name, health in self.build_health if name in allowed}
        return replace(rules, build_health=Named({**kept, **dict(rules.build_health)}.items()))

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

    def health_of(self, build: Build) -> int:
        return dict(self.build_health).get(str(build), self.health)

    def move_table(self, build: Build) -> MoveTable:
        def share(part: float) -> int:
            return build.strength * units(part)

        moves = (
            Move(
                units(self.strike_cost),
                share(1),
                units(self.strike_miss),
                share(self.strike_pierce),
            ),
            Move(units(self.half_cost), share(self.half_share), units(self.half_miss)),
            Move(units(self.block_cost), is_guard=True, riposte=share(self.block_riposte)),
            Move(-units(self.recovery)),
        )
        return MoveTable(moves, build.endurance * UNIT, build.agility * units(self.clash_chance))
