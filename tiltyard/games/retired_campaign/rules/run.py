"""The state of a run, and the stats that build, kit and curse give. None of it is hidden."""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.retired_campaign.rules.content import (
    CURSES,
    KILLS_BY_CHAPTER,
    RIVALS,
    WARES,
    CampaignRules,
    Rival,
    Ware,
)


class Run(NamedTuple):
    rules: CampaignRules
    phase: str  # `moves.after` shows the phases, and what leads to each.
    days: int  # So many are left.
    gold: int
    lives: int = 0
    build: Build = Build(0, 0, 0)
    chapter: int = 0
    kit: tuple[str, ...] = ()
    sighted: tuple[str, ...] = ()
    foe: str = ""  # This monster is being fought.
    stock: tuple[str, ...] = ()
    slain: tuple[str, ...] = ()
    tourneys: tuple[bool, ...] = ()  # Each is True if it was won.
    lessons: int = 0
    fled: int = 0
    gambled: bool = False  # He has played cards in this town.
    winnings: int = 0  # He has won so much at cards in all.
    super_game: Literal["", "won", "lost"] = ""
    curse: str = ""
    back_to: str = "town"  # The run returns to this phase after the Super Game.
    ending: str = ""

    @property
    def sheet(self) -> "Sheet":
        return _sheet(self.rules.lives, self.build, self.kit, self.curse)

    @property
    def rival(self) -> Rival:
        return RIVALS[self.chapter]

    @property
    def wares(self) -> list[Ware]:
        return [WARES[name] for name in self.kit]

    @property
    def spare(self) -> int:
        """The days beyond one for each kill and tourney to come. Below 0, the knight is late."""
        return self.days - (KILLS_BY_CHAPTER[-1] - len(self.slain)) - (len(RIVALS) - self.chapter)

    def earnings(self, gold: int) -> int:
        famed = gold * (100 + sum(ware.fame for ware in self.wares)) // 100
        return famed * CURSES[self.curse].earnings // 100

    def healed(self, lives: int) -> "Run":
        gain = lives * CURSES[self.curse].healing // 100
        return self._replace(lives=min(self.lives + gain, self.sheet.most_lives))


class Sheet:
    """The knight's figures. Those from `fighter` on count in a tourney."""

    def __init__(self, base_lives: int, build: Build, kit: tuple[str, ...], debt: str) -> None:
        curse = CURSES[debt]
        self.stats = stats = Knight(tuple(WARES[name].item for name in kit)).stats
        self.load = int(stats.weight) + curse.load
        strength = max(build.strength + int(stats.melee) // 3 - curse.strength, 1)
        endurance = max(build.endurance - curse.endurance, 1)
        burden = max(ceil((self.load - 8 - endurance) / 3), 0)  # Overload costs agility.
        agility = build.agility + sum(WARES[name].agility for name in kit) - burden
        if agility < 0:  # With no agility left to lose, overload reduces endurance.
            agility, endurance = 0, max(endurance + agility, 1)
        self.most_lives = max(base_lives + 6 * build.endurance - curse.lives, 1)
        self.attack = 5 + 2 * build.strength + int(stats.melee)
        self.volley = int(stats.volley)  # A monster loses these lives before it closes in.
        self.armour = int(stats.body)  # This is taken off each bite.
        self.dodge = min(12 * agility + int(stats.parry), 90)  # A dodge halves a fight's wound.
        self.fighter = Build(strength, agility, endurance)
        self.padding = int(stats.head + stats.body) - curse.health  # It adds to his health.
        self.charge = int(stats.charge)  # A rival loses this health before the first round.


_sheet = lru_cache(maxsize=4096)(Sheet)


def score(run: Run) -> int:
    deeds = 30 * len(run.slain) + 100 * sum(run.tourneys) - 150 * bool(run.curse)
    victory = 500 + 25 * run.days + run.gold
    ending = {"crowned": victory, "cursed": victory, "exiled": 100 + run.gold}
    return max(deeds + ending.get(run.ending, 0), 0)
