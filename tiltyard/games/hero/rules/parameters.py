"""Hero's settings, and how one fight is decided."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tiltyard.core.rules import Rules, check_range, setting


class Monster(NamedTuple):
    lives: int
    attack: int


Verdict = Literal["death", "kill", "escape"]


@dataclass(frozen=True)
class HeroRules(Rules):
    lives: int = setting(10, 1, 1000, "жизни")
    attack: int = setting(10, 1, 1000, "сила_удара")
    kills: int = setting(10, 1, 100, "победы")
    turn_limit: int = setting(0, 0, 1000, "предел_ходов")  # With 0 there is no limit.
    monster_weight: int = setting(1, 1, 100, "вес_чудовища")
    apple_weight: int = setting(1, 0, 100, "вес_яблока")
    sword_weight: int = setting(1, 0, 100, "вес_меча")
    monster_lives: tuple[int, int] = setting((5, 30), 1, 1000, "жизни_чудовища")
    monster_attack: tuple[int, int] = setting((5, 30), 1, 1000, "сила_чудовища")
    apple_lives: tuple[int, int] = setting((5, 30), 1, 1000, "жизни_яблока")
    sword_attack: tuple[int, int] = setting((5, 30), 1, 1000, "сила_меча")
    inclusive: bool = setting(False, 0, 1, "нестрогие_сравнения")

    def check_together(self) -> None:
        for key in ("monster_lives", "monster_attack", "apple_lives", "sword_attack"):
            check_range(key, getattr(self, key))

    def overcomes(self, attack: int, lives: int) -> bool:
        return attack >= lives if self.inclusive else attack > lives

    def prey(self, attack: int) -> float:
        """The share of all monsters that this attack slays."""
        low, high = self.monster_lives
        strongest = attack if self.overcomes(attack, attack) else attack - 1
        return (min(max(strongest, low - 1), high) - low + 1) / (high - low + 1)

    def verdict(self, lives: int, attack: int, monster: Monster) -> Verdict:
        """How a knight with these lives and this attack would come out of the fight."""
        if self.overcomes(monster.attack, lives):
            return "death"
        return "kill" if self.overcomes(attack, monster.lives) else "escape"


PRESETS = {"classic": HeroRules(), "siege": HeroRules(monster_weight=6, turn_limit=60)}
