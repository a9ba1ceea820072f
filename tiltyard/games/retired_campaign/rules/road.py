"""Forks, fights and rest on the road. A fight repeats Hero's exchange until one side falls."""

from itertools import combinations
from math import ceil
from typing import NamedTuple

from tiltyard.games.armoury.rules.items import Helmet
from tiltyard.games.retired_campaign.rules.content import BEASTS, DAY_IN_LIVES, FLIGHT_HEALING
from tiltyard.games.retired_campaign.rules.run import Run


class Forecast(NamedTuple):
    wound: int
    dodged_wound: int
    dodge: int  # This is in per cent.
    gold: int
    healing: int  # The knight's maximum may cut this short.
    days: int  # The fight takes so many days.

    @property
    def cost(self) -> float:
        """All that the fight costs on average, counted in lives."""
        mean_wound = self.wound + (self.dodged_wound - self.wound) * self.dodge / 100
        return mean_wound - self.healing + DAY_IN_LIVES * self.days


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
    fight = _forecast(run, name)
    gold = run.earnings(fight.gold)
    if name in run.sighted:
        other = _forecast(run, run.sighted[name == run.sighted[0]])
        if (extra := fight.cost - other.cost) >= 0:
            a_coin_more = run.earnings(other.gold) + (extra > 0)  # Rounding cannot erase this.
            gold = max(gold, run.earnings(other.gold + ceil(extra / 2)), a_coin_more)
    return fight._replace(gold=gold)


def can_survive(run: Run, name: str) -> bool:
    fight = _forecast(run, name)
    return (fight.dodged_wound if fight.dodge else fight.wound) < run.lives


def _forecast(run: Run, name: str) -> Forecast:
    """Predicts a fight with the monster's base gold, before any bonus."""
    beast, sheet, wares = BEASTS[name], run.sheet, run.wares
    blow = sheet.attack * (2 if beast.kin and any(ware.bane == beast.kin for ware in wares) else 1)
    blow = max((blow // 2 if beast.flies and not sheet.volley else blow) - beast.hide, 1)
    is_pounced_on = beast.pounces and not any(isinstance(ware.item, Helmet) for ware in wares)
    claw = beast.attack * (1 + is_pounced_on) - sheet.armour
    if beast.fire:
        claw = beast.attack // 2 if any(ware.fireproof for ware in wares) else beast.attack
    lives, bite = beast.lives - sheet.volley, max(claw, 1)
    more_bites = (sheet.fighter.agility < beast.ambush) - beast.sleeps
    wound = bite * more_bites + beast.drowns * sheet.load // 2
    blows = 1
    while blow < lives:
        wound, blows = wound + bite, blows + 1
        lives, bite = lives - max(blow - beast.regrowth, 1), bite + beast.rage
    wound += bite
    return Forecast(
        wound,
        wound // 2,
        0 if beast.jinx else sheet.dodge,
        max(beast.gold - beast.spills * (blows - 1), 0),
        beast.feeds + sum(ware.thirst for ware in wares),
        1 - beast.days,
    )


def fled(run: Run) -> Run:
    """The knight after fleeing: rested, but perhaps bitten and robbed. It never kills."""
    beasts = [BEASTS[name] for name in run.sighted]
    bites = sum(max(beast.attack // 2 - run.sheet.armour, 1) for beast in beasts if beast.chases)
    gold = max(run.gold - sum(beast.steals for beast in beasts), 0)
    run = run._replace(lives=max(run.lives - bites, 1), gold=gold, fled=run.fled + 1)
    return run.healed(FLIGHT_HEALING)


def camped(run: Run, apple: int) -> Run:
    rest = apple + sum(ware.forage for ware in run.wares)
    return run.healed(rest // 2 if any(BEASTS[name].haunts for name in run.sighted) else rest)
