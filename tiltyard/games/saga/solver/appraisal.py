"""What `careful` thinks a knight is worth. The unit is the log of his odds against the champion."""

from collections.abc import Callable
from functools import lru_cache
from math import log
from statistics import fmean

from tiltyard.games.saga.rules import duels, kit, odds
from tiltyard.games.saga.rules.effects import NOTHING, Effects
from tiltyard.games.saga.rules.run import Run

GOLD = 0.004  # A coin is worth so much.
THRIFT = 0.003  # A coin that is kept for a later armourer is worth so much.
LIFE = 0.03  # A life is worth so much.
HEAVE = 3.5  # A mighty blow is worth so many lives.
LESSON = 0.25  # The offer of a technique is worth so much.
REWARD = 0.6  # A tourney's reward is worth so much.
_ROAD = 0.4  # He can avoid most fights, so gear for the road earns only this share of its worth.
_USUAL_LIVES = 0.75  # The knight usually meets the champion with this share of his most lives.
_USUAL_GAINS = Effects(health=2, charge=3, strike=1, speed=8)  # A knight has these by mid-run.
_MONSTER_LIVES, _BITE = 28, 6  # A usual monster has these figures.
_PER_DAY = {"fights": 0.4, "gold": 11, "healing": 2.2, "taverns": 0.05}


def chances_by_lives(run: Run, name: str) -> Callable[[int], float]:
    """The chance against a rival, for the same knight with so many lives."""
    chances = odds.by_health(run, name)
    by_lives = [chances[duels.knight_health(run, n)] for n in range(run.sheet.most_lives + 1)]
    return by_lives.__getitem__


def log_odds(chance: float) -> float:
    return log(max(chance, 1e-5) / max(1 - chance, 1e-4))


def gear_worth(run: Run) -> float:
    """The worth of all that lasts: the build, the kit and the gains."""
    if run.is_final:
        return log_odds(odds.chance_against(run, run.champion))
    bare = Run(run.content, run.rung, "map", 0, run.champion, run.build, kit=run.kit)
    final, daily = _lasting(bare._replace(gains=run.gains, debt=run.debt, learnt=run.learnt))
    return final + daily * run.days_left


def rough_worth(run: Run, gain: Effects = NOTHING, item: str = "") -> float:
    """What these would add to a usual knight of this build. Ignoring his kit lets it be cached."""
    if not any(gain) and not item:
        return 0
    bare = Run(run.content, run.rung, "map", 0, run.champion, run.build, gains=_USUAL_GAINS)
    better = kit.taken(bare, item) if item else bare.changed(gain=gain)
    (final, daily), (then, then_daily) = _lasting(bare), _lasting(better)
    return then - final + (then_daily - daily) * run.days_left


def worth(run: Run) -> float:
    return gear_worth(run) + GOLD * run.gold + lives_worth(run.lives) + LIFE * HEAVE * run.might


def lives_worth(lives: float) -> float:
    """The worth of having so many lives. The last few count for more."""
    return LIFE * (lives - max(16 - lives, 0) ** 2 / 10)


@lru_cache(maxsize=16384)
def _lasting(run: Run) -> tuple[float, float]:
    """What the knight is worth against the champion, and for each day of road."""
    has = run.effects
    kin = (has.bane_beast + has.bane_undead) / 4
    monster_lives = _MONSTER_LIVES * (1 + has.monster_lives / 100) - has.volley
    blows = monster_lives / max(has.attack + kin + has.thorns / 2, 1)
    bite = max(_BITE + has.monster_bite - has.armour, 1) * (1 - min(has.dodge, 80) / 100)
    cost = max(blows - 0.5, 0) * bite
    lives = (
        (has.thirst + has.momentum * HEAVE / 2 - cost) * _PER_DAY["fights"]
        + has.might * HEAVE / 6
        + has.forage * 0.8
        + has.healing / 100 * _PER_DAY["healing"]
        + min(has.wings, 1)
    )
    gold = (has.earnings - has.prices) / 100 * _PER_DAY["gold"]
    gold += (min(has.peek, 1) + has.winnings / 100) * run.content.rules.stake * _PER_DAY["taverns"]
    return _against_the_champion(run), _ROAD * (LIFE * lives + GOLD * gold)


def _against_the_champion(run: Run) -> float:
    """A chance of 0 or 1 hides what gear is worth, so he counts an easier and a harder duel too."""
    usual, step = round(_USUAL_LIVES * run.sheet.most_lives), run.content.rules.lives_per_health
    weakened = run._replace(handicap=Effects(charge=duels.rival_health(run, run.champion) // 2))
    full, half = (chances_by_lives(one, run.champion) for one in (run, weakened))
    lives = [min(usual + more, run.sheet.most_lives) for more in range(step)]
    return fmean(log_odds(one) for n in lives for one in (full(n), half(n), full(n // 3)))
