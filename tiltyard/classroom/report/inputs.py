"""The inputs of a report: the rules, the fighters, the seed and the number of fights."""

from math import dist
from typing import NamedTuple

from tiltyard.games.duel.rules.example import BUILDS
from tiltyard.games.duel.rules.fighters import Fighter
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.text.words import fighter_names
from tiltyard.store.rules_file import rules_text

RULES_FILE = "rules.toml"


class Inputs(NamedTuple):
    rules: DuelRules
    fighters: tuple[Fighter, Fighter]
    seed: int
    fights: int  # Each estimate is made from so many.

    @property
    def builds(self) -> tuple[Build, Build]:
        return self.fighters[0].build, self.fighters[1].build

    @property
    def strategies(self) -> tuple[str, str]:
        return self.fighters[0].strategy, self.fighters[1].strategy

    @property
    def names(self) -> tuple[str, str]:
        return fighter_names(one.name for one in self.fighters)

    @property
    def rules_source(self) -> str:
        """What to give `--rules` in the commands that the report shows."""
        return next((name for name, rules in PRESETS.items() if rules == self.rules), RULES_FILE)

    def rules_toml(self) -> str:
        return rules_text(self.rules.values())

    def arguments(self, *options: str) -> list[str]:
        """The rules, seed and fighters for a command line, after the given options."""
        named = [f"{one.name}={one}" if one.name else str(one) for one in self.fighters]
        guard = ["--"] if any(text.startswith("-") for text in named) else []
        return [*options, "--rules", self.rules_source, "--seed", str(self.seed), *guard, *named]


def default_fighters(rules: DuelRules) -> list[Fighter]:
    """The statement's two fighters, or the nearest builds that these rules allow."""
    return [Fighter(min(rules.builds(), key=lambda build: dist(build, ideal))) for ideal in BUILDS]
