"""How `careful` picks its road: backwards over the whole map, counting lives as it goes."""

from collections.abc import Callable
from functools import cache, partial

from tiltyard.games.saga.rules import fights, journey, kit, maps, menu
from tiltyard.games.saga.rules.content import Option, Result
from tiltyard.games.saga.rules.effects import Effects, scaled
from tiltyard.games.saga.rules.run import Place, Run, event_at
from tiltyard.games.saga.solver.appraisal import (
    GOLD,
    HEAVE,
    LESSON,
    LIFE,
    chances_by_lives,
    gear_worth,
    lives_worth,
    log_odds,
    rough_worth,
)

_DEATH = -5.0
_SPREAD = 3  # A fight may cost this many lives more or fewer than its mean.

Branch = tuple[float, float, float, bool]
"""One way that a choice can go: its chance, its gain, the change in lives, and if it is a fight."""


class Planner:
    def __init__(self, run: Run) -> None:
        self._run, self._most, self._has = run, run.sheet.most_lives, run.effects
        self._at, self._in_town = cache(self._arriving), cache(self._town)
        self._choices, self._duel = cache(self._choices_at), cache(self._duel_of)
        self._chances = cache(partial(chances_by_lives, run))
        self._lanes = cache(partial(maps.open_lanes, run))

    def lane_worth(self, lane: int) -> float:
        return self._at(len(self._run.path), lane, self._run.lives)

    def option_worth(self, option: Option) -> float:
        """The worth of a choice in the event that the knight has come to."""
        run = self._run
        return self._mean(self._option(option, True), len(run.path) - 1, run.path[-1], run.lives)

    def _mean(self, branches: list[Branch], day: int, lane: int, lives: int) -> float:
        mean = 0.0
        for chance, gain, change, is_fight in branches:
            left = lives + change
            risk = min(max((_SPREAD + 1 - left) / (2 * _SPREAD), 0), 1) if is_fight else left < 1
            rest = min(max(2 * round(left / 2), 1), self._most)  # Even numbers halve the work.
            if day + 1 == self._run.this_chapter.days:
                later = self._in_town(rest)
            else:
                later = max([self._at(day + 1, one, rest) for one in self._lanes(day + 1, lane)])
            mean += chance * (risk * _DEATH + (1 - risk) * (gain + later))
        return mean

    def _arriving(self, day: int, lane: int, lives: int) -> float:
        place = maps.place_at(self._run, day, lane)
        lives = min(lives + self._has.forage, self._most)
        if place.kind == "rival":
            chance, prize = self._duel(place.name)
            lost = max(-self._run.content.rules.defeat, 1 - lives)
            branches = [(chance(lives), prize, 0.0, False), (1 - chance(lives), 0, lost, False)]
            return self._mean(branches, day, lane, lives)
        choices = self._choices(place)
        return max([self._mean(one, day, lane, lives) for one in choices])

    def _choices_at(self, place: Place) -> list[list[Branch]]:
        """The branches of each choice at a place."""
        run, rules = self._run, self._run.content.rules
        match place.kind:
            case "monster" | "guardian":
                return [[self._fight(place.name, 1, self._item(place.prize, False))]]
            case "armourer":
                return [[(1, GOLD * min(max(run.gold - 15, 0), 80) / 2, 0, False)]]
            case "tavern":
                stake = scaled(min(run.gold + 5, rules.stake), self._has.winnings)
                edge = 0.35 + 0.3 * min(self._has.peek, 1)
                return [[(1, GOLD * edge * stake, run.healing(rules.ale), False)]]
        options = event_at(run.content, place).choices.values()
        able = [one for one in options if run.gold + 5 + one.then.gold >= 0]
        return [self._option(one, False) for one in able or options]

    def _fight(self, name: str, chance: float, gain: float) -> Branch:
        run, monster = self._run, self._run.content.monsters[name]
        cost = fights.usual_cost(run, name, min(run.might, 2), HEAVE / 2)
        gain += GOLD * (run.earnings(monster.gold) - monster.steals)
        return chance, gain, run.healing(monster.feeds + self._has.thirst) - cost, True

    def _option(self, option: Option, is_exact: bool) -> list[Branch]:
        def branch(chance: float, result: Result) -> Branch:
            gain = GOLD * result.gold + self._gain(result.gain, is_exact)
            gain += self._item(result.item, is_exact)
            gain += LIFE * HEAVE * min(result.might, self._has.might - self._run.might) / 2
            if result.fight:
                return self._fight(result.fight, chance, gain)
            return chance, gain, self._run.healing(result.lives), False

        return [branch(chance, result) for chance, result in menu.results(self._run, option)]

    def _town(self, lives: int) -> float:
        run, rules = self._run, self._run.content.rules
        if run.is_last_chapter:
            final = self._chances(run.champion)
            return log_odds(final(lives)) - log_odds(final(self._most))
        chance, prize = self._duel(run.host)
        won, lost = (
            lives_worth(journey.after_a_night(run, left)) - LIFE * self._most
            for left in (lives, max(lives - rules.defeat, 1))
        )
        return chance(lives) * (prize + won) + (1 - chance(lives)) * lost

    def _duel_of(self, name: str) -> tuple[Callable[[int], float], float]:
        """The chance to win with so many lives, and what winning is worth."""
        run = self._run
        rival = run.content.rivals[name]
        has_more = bool(rival.teaches or run.content.rules.wagers)
        trick = self._gain(rival.trick, False) + LESSON * has_more
        return self._chances(name), GOLD * run.earnings(run.this_chapter.purse) + trick

    def _gain(self, gain: Effects, is_exact: bool) -> float:
        if is_exact and any(gain):
            return gear_worth(self._run.changed(gain=gain)) - gear_worth(self._run)
        return rough_worth(self._run, gain)

    def _item(self, name: str, is_exact: bool) -> float:
        """What finding an item is worth, which is at least what it sells for."""
        if not name:
            return 0
        run = self._run
        taken, sold = kit.taken(run, name), GOLD * kit.resale(run, name)
        if is_exact:
            gain = gear_worth(taken) - gear_worth(run)
        else:
            gain = rough_worth(run, item=name) - rough_worth(run, item=kit.replaced(run, name))
            burden = taken.sheet.overload - run.sheet.overload
            gain += burden * rough_worth(run, run.content.overload) if burden else 0
        return max(gain + GOLD * (taken.gold - run.gold), sold)


def might_price(run: Run) -> float:
    """What a mighty blow is worth if it is kept, in lives. Each chapter restores might."""
    days = run.this_chapter.days - len(run.path)
    return HEAVE * (days > 0) * (1.5 if days >= 2 * run.might else 1 if days >= run.might else 0.4)
