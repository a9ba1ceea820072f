"""A fight with a monster: Hero's exchange of a blow for a bite, repeated, with the bites shown."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, cast

from tiltyard.games.saga.rules import events
from tiltyard.games.saga.rules.content import Monster
from tiltyard.games.saga.rules.effects import scaled
from tiltyard.games.saga.rules.run import MOST_LIVES, Run

HIT, HEAVE, GUARD, FLEE = TACTICS = ("hit", "heave", "guard", "flee")
MOST_DODGE = 80
_SHOWN_BITES = 4


class KnightStats(NamedTuple):
    """The knight's figures that decide an exchange with one monster."""

    attack: int
    armour: int
    thorns: int
    has_momentum: bool
    has_bow: bool
    extra_bite: int


class Fight(NamedTuple):
    """All that stays the same throughout a fight."""

    monster: Monster
    knight: KnightStats
    dodge: int  # The knight dodges so many bites in a hundred.
    most_lives: int  # The monster has these before the volley.
    volley: int

    @property
    def first_lives(self) -> int:
        """The monster's lives after the knight's volley, which never slays it."""
        return max(self.most_lives - self.volley, 1)

    @property
    def dodges(self) -> list[tuple[bool, float]]:
        """Whether a bite is dodged, each way with its chance."""
        return [(False, 1 - self.dodge / 100), *[(True, self.dodge / 100)] * bool(self.dodge)]

    def bite(self, turn: int) -> int:
        return _force(self.monster, self.knight, turn)

    def shown_bites(self, turn: int) -> list[int]:
        return [self.bite(turn + ahead) for ahead in range(_SHOWN_BITES)]

    def exchange(self, lives: int, turn: int, tactic: str, dodged: bool = False) -> "Exchange":
        return _exchange(self.monster, self.knight, lives, turn, tactic, dodged)


class Exchange(NamedTuple):
    lives: int  # The monster has so many left.
    events: tuple[events.FightEvent, ...]
    wound: int
    might: int  # This and `gold` are what the knight gains, so a loss is negative.
    gold: int


def fight_with(run: Run, name: str) -> Fight:
    monster, sheet = run.content.monsters[name], run.sheet
    has = sheet.effects
    bane = {"beast": has.bane_beast, "undead": has.bane_undead}.get(monster.kin, 0)
    knight = KnightStats(
        max(has.attack + bane, 1),
        has.armour,
        max(has.thorns, 0),
        has.momentum > 0,
        has.volley > 0 and monster.flies,
        has.monster_bite + monster.drowns * sheet.load // 3,
    )
    dodge = 0 if monster.jinx else min(max(has.dodge, 0), MOST_DODGE)
    lives = min(max(scaled(monster.lives, has.monster_lives), 1), MOST_LIVES)
    return Fight(monster, knight, dodge, lives, max(has.volley, 0))


def under_way(run: Run) -> tuple[Fight, int, int]:
    """The fight that the knight is in, the monster's lives, and the number of its next bite."""
    assert run.fight
    return fight_with(run, run.fight.monster), run.fight.lives, run.fight.turn


def attacks(might: int) -> tuple[str, ...]:
    return (HIT, HEAVE, GUARD) if might else (HIT, GUARD)


def tactics(might: int) -> tuple[str, ...]:
    return (*attacks(might), FLEE)


def _force(monster: Monster, knight: KnightStats, turn: int) -> int:
    """The monster's bite on this turn, before armour. A bite of 0 is a pause."""
    base = monster.bites[turn % len(monster.bites)]
    return base and max(base + monster.rage * turn + knight.extra_bite, 1)


@lru_cache(maxsize=32768)
def _exchange(
    monster: Monster, knight: KnightStats, before: int, turn: int, tactic: str, dodged: bool
) -> Exchange:
    happened: list[events.FightEvent] = []
    lives = before
    sides = [_blow(knight, monster, tactic), _bite(knight, monster, turn, tactic, dodged)]
    for side in reversed(sides) if monster.ambush else sides:
        for event in side if lives > 0 else ():
            happened.append(event)
            lives -= events.damage(event)
    # A monster never regains all that it has lost, so every fight ends.
    if lives > 0 and (back := min(monster.regrowth, before - lives - 1)) > 0:
        happened.append(events.Regrew(back))
        lives += back
    is_spent = tactic == HEAVE and not (knight.has_momentum and lives <= 0)
    if tactic == HEAVE and not is_spent:
        happened.append(events.Noted("momentum"))
    tags = [one.tag for one in happened]
    return Exchange(
        max(lives, 0),
        tuple(happened),
        sum(map(events.wound, happened)),
        -is_spent - ("drains" in tags),
        -monster.steals * ("steals" in tags),
    )


def _blow(knight: KnightStats, monster: Monster, tactic: str) -> Iterator[events.FightEvent]:
    if tactic == FLEE:
        return
    force = {HIT: knight.attack, HEAVE: 2 * knight.attack, GUARD: (knight.attack + 1) // 2}[tactic]
    if monster.flies and not knight.has_bow:
        yield events.Noted("flies", lost := force // 3)
        force -= lost
    if stopped := min(monster.hide, force - 1):
        yield events.Noted("hide", stopped)
    yield events.Struck(cast(events.Attack, tactic), force - stopped)
    if monster.spikes and tactic == HEAVE:
        yield events.Wounded("spikes", monster.spikes)


def _bite(
    knight: KnightStats, monster: Monster, turn: int, tactic: str, dodged: bool
) -> Iterator[events.FightEvent]:
    if not (force := _force(monster, knight, turn)):
        yield events.Noted("pause")
        return
    if dodged:
        yield events.Noted("dodge")
        return
    if knight.armour > 0 and monster.fire:
        yield events.Noted("fire")
    else:
        force = max(force - knight.armour, 1)
    yield events.Wounded("bite", force // 3 if tactic == GUARD else force)
    if tactic != GUARD and monster.steals:
        yield events.Noted("steals", monster.steals)
    if tactic != GUARD and monster.drains:
        yield events.Noted("drains")
    if knight.thorns and tactic != FLEE:
        yield events.Struck("thorns", knight.thorns)


@lru_cache(maxsize=16384)
def costs(
    terms: Fight, lives: int, turn: int, might: int, might_price: float = 0
) -> dict[str, float]:
    """The mean lives that slaying the monster costs after each tactic, with the best ones after it.

    Each mighty blow that is used or drained counts as `might_price` lives.
    """
    ways = terms.dodges

    def after(tactic: str, lives: int, turn: int, might: int) -> float:
        cost = 0.0
        for dodged, share in ways:
            made = terms.exchange(lives, turn, tactic, dodged)
            left = max(might + made.might, 0)
            later = least(made.lives, turn + 1, left) if made.lives else 0
            cost += share * (made.wound + might_price * (might - left) + later)
        return cost

    @cache
    def least(lives: int, turn: int, might: int) -> float:
        return min([after(one, lives, turn, might) for one in attacks(might)])

    return {one: after(one, lives, turn, might) for one in attacks(might)}


def prospects(run: Run) -> dict[str, tuple[float, float]]:
    """For each tactic: the chance to live through the fight under way, and the mean lives left.

    After it he fights on, for the best chance first and then for the most lives.
    """
    terms, lives, turn = under_way(run)

    def after(tactic: str, lives: int, turn: int, might: int, own: int) -> tuple[float, float]:
        alive = left = 0.0
        for dodged, share in terms.dodges:
            made = terms.exchange(lives, turn, tactic, dodged)
            if (rest := own - made.wound) > 0:
                then: tuple[float, float] = (1, rest)
                if tactic != FLEE and made.lives:
                    then = best(made.lives, turn + 1, max(might + made.might, 0), rest)
                alive, left = alive + share * then[0], left + share * then[1]
        return round(alive, 9), left

    @cache
    def best(lives: int, turn: int, might: int, own: int) -> tuple[float, float]:
        return max([after(one, lives, turn, might, own) for one in attacks(might)])

    return {one: after(one, lives, turn, run.might, run.lives) for one in tactics(run.might)}


def usual_cost(run: Run, name: str, might: int = 0, might_price: float = 0) -> float:
    """The mean lives that a whole fight costs with the best tactics."""
    terms = fight_with(run, name)
    return min(costs(terms, terms.first_lives, 0, might, might_price).values())
