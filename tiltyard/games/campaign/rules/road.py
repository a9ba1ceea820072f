"""Forks, fights and rest on the road. A fight repeats Hero's exchange until one side falls."""

from functools import lru_cache
from itertools import combinations
from math import ceil
from typing import NamedTuple

from tiltyard.games.armoury.rules.items import Helmet
from tiltyard.games.campaign.rules.content import BEASTS
from tiltyard.games.campaign.rules.parameters import DAY_IN_LIVES, FLIGHT_HEALING
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.hero.rules.parameters import HeroRules, Monster

HERO = HeroRules(inclusive=True)  # Reaching 0 lives is death, as anyone would expect.


class Forecast(NamedTuple):
    blows: int
    wound: int
    dodged_wound: int
    dodge: int  # per cent
    gold: int
    healing: int  # before the cap at the knight's maximum lives
    days: int  # that the fight takes

    def is_fatal(self, lives: int, dodged: bool = False) -> bool:
        return HERO.overcomes(self.dodged_wound if dodged else self.wound, lives)

    def survival(self, lives: int) -> float:
        return (
            1 if not self.is_fatal(lives) else 0 if self.is_fatal(lives, True) else self.dodge / 100
        )

    @property
    def mean_wound(self) -> float:
        return self.wound + (self.dodged_wound - self.wound) * self.dodge / 100

    @property
    def toll(self) -> float:
        return self.mean_wound - self.healing + DAY_IN_LIVES * self.days


def forks(run: Run) -> list[tuple[str, str]]:
    """The possible pairs of living monsters. Those just fled from are avoided if others remain."""
    alive = [
        name
        for name, beast in BEASTS.items()
        if beast.chapter == run.chapter and name not in run.slain
    ]
    met_again = {pair: len({*pair} & {*run.sighted}) for pair in combinations(alive, 2)}
    fewest = min(met_again.values())
    return [pair for pair, count in met_again.items() if count == fewest]


def forecast(run: Run, name: str) -> Forecast:
    """Predicts a fight. At a fork the costlier fight always pays more, so the choice is real."""
    knight = Run(run.rules, "road", 0, 0, 0, run.build, kit=run.kit, curse=run.curse)
    fight = _forecast(knight, name)
    gold = run.earnings(fight.gold)
    if name in run.sighted:
        other = _forecast(knight, run.sighted[name == run.sighted[0]])
        if (extra := fight.toll - other.toll) >= 0:
            a_coin_more = run.earnings(other.gold) + (extra > 0)  # Rounding cannot erase this.
            gold = max(gold, run.earnings(other.gold + ceil(extra / 2)), a_coin_more)
    return fight._replace(gold=gold)


@lru_cache(maxsize=8192)
def _forecast(run: Run, name: str) -> Forecast:
    """Predicts a fight with the monster's base gold, before any bonus."""
    beast, sheet, wares = BEASTS[name], run.sheet, run.wares
    blow = sheet.attack * (2 if beast.kin and any(ware.bane == beast.kin for ware in wares) else 1)
    blow = max((blow // 2 if beast.flies and not sheet.volley else blow) - beast.hide, 1)
    is_pounced_on = beast.pounces and not any(isinstance(ware.item, Helmet) for ware in wares)
    claw = beast.attack * (1 + is_pounced_on) - sheet.armour
    if beast.fire:
        claw = beast.attack // 2 if any(ware.fireproof for ware in wares) else beast.attack
    monster = Monster(beast.lives - sheet.volley, max(claw, 1))
    more_bites = (sheet.fighter.agility < beast.ambush) - beast.sleeps
    wound = monster.attack * more_bites + beast.drowns * sheet.load // 2
    blows = 1
    while not HERO.overcomes(blow, monster.lives):
        wound, blows = wound + monster.attack, blows + 1
        monster = Monster(
            monster.lives - max(blow - beast.regrowth, 1), monster.attack + beast.rage
        )
    wound += monster.attack
    return Forecast(
        blows,
        wound,
        wound // 2,
        0 if beast.jinx else sheet.dodge,
        max(beast.gold - beast.spills * (blows - 1), 0),
        beast.feeds + sum(ware.thirst for ware in wares),
        1 - beast.days,
    )


def flight(run: Run) -> tuple[int, int]:
    """The change in lives and gold from fleeing: rest, less bites and theft. It never kills."""
    beasts = [BEASTS[name] for name in run.sighted]
    bites = sum(max(beast.attack // 2 - run.sheet.armour, 1) for beast in beasts if beast.chases)
    bitten = run._replace(lives=max(run.lives - bites, 1))
    lives = bitten.lives + bitten.healing(FLIGHT_HEALING) - run.lives
    return lives, -min(sum(beast.steals for beast in beasts), run.gold)


def camp_healing(run: Run, apple: int) -> int:
    rest = apple + sum(ware.forage for ware in run.wares)
    return run.healing(rest // 2 if any(BEASTS[name].haunts for name in run.sighted) else rest)
