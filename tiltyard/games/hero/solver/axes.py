"""Hero's positions as the axes of a table: kills, rank of attack, lives."""

from bisect import bisect_left
from math import prod

from tiltyard.core.errors import Refusal
from tiltyard.games.hero.rules.parameters import HeroRules
from tiltyard.solving.limits import check_size

MAX_POSITIONS = 50_000_000
MAX_STEPS = 5_000_000_000  # A step is one position with one encounter that it can meet.


def span(bounds: tuple[int, int]) -> range:
    return range(bounds[0], bounds[1] + 1)


class Axes:
    """The table's axes. Attacks that slay the same monsters share a rank, and lives are capped
    at enough to pay for every kill at the highest monster attack."""

    def __init__(self, rules: HeroRules) -> None:
        self.rules = rules
        self.wounds, self.apples = span(rules.monster_attack), span(rules.apple_lives)
        swords = [rules.prey(attack) for attack in span(rules.sword_attack)]
        self._prey = sorted({rules.prey(rules.attack), *swords})
        self.most_lives = rules.kills * self.wounds[-1] + 1
        self.shape = (rules.kills + 1, len(self._prey), self.most_lives + 1)
        total = rules.monster_weight + rules.apple_weight + rules.sword_weight
        # The chances, in one turn: of each apple; of each rank's sword; and, by the knight's rank,
        # of a monster that he can slay and that has one given attack.
        self.apple_chance = rules.apple_weight / total / len(self.apples)
        sword = rules.sword_weight / total
        self.sword_chances = [swords.count(prey) / len(swords) * sword for prey in self._prey]
        self.prey_chances = [
            prey * rules.monster_weight / total / len(self.wounds) for prey in self._prey
        ]

    def check_solvable(self) -> None:
        positions = prod(self.shape) * max(self.rules.turn_limit, 1)
        check_size(positions, MAX_POSITIONS)
        steps = positions * (len(self.wounds) + len(self.apples) + len(self._prey))
        if steps > MAX_STEPS:
            raise Refusal(
                "these rules are too large to solve: about {count} billion steps, and the limit is "
                "{limit} billion; narrow the ranges",
                count=round(steps / 1e9, 1),
                limit=MAX_STEPS // 10**9,
            )

    def index(self, kills: int, attack: int, lives: int) -> tuple[int, int, int]:
        return kills, bisect_left(self._prey, self.rules.prey(attack)), min(lives, self.most_lives)

    def least_lives(self, wound: int) -> int:
        """The fewest lives that survive a monster's attack."""
        return wound + self.rules.overcomes(wound, wound)
