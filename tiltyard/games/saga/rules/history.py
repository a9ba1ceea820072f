"""A finished run, told by the knight's chance against the champion: its graph and turning point."""

from collections.abc import Iterator, Sequence
from math import log
from typing import Literal, NamedTuple

from tiltyard.games.saga.rules import maps, menu, odds
from tiltyard.games.saga.rules.content import Winners
from tiltyard.games.saga.rules.game import Moment, SagaState
from tiltyard.games.saga.rules.run import Run

_SHOWN = ("go", "buy", "take", "claim", "choose", "wager", "fair", "house")
_EVEN = 0.5
THRESHOLDS = (0.02, 0.06, 0.15)
"""The least chance lost by an inaccuracy, a mistake and a blunder, here and in the review."""


class Point(NamedTuple):
    moment: Moment
    before: float
    after: float  # This is the chance at the next point, or at the end the result.
    kind: Literal["", "gear", "gamble"]


class Slip(NamedTuple):
    moment: Moment
    cost: float  # The move lost so much of the chance in its duel.
    better: str

    @property
    def is_mistake(self) -> bool:
        return self.cost >= THRESHOLDS[0]


def points(state: SagaState) -> list[Point]:
    """Each choice on the road that can change the chance, and each move against the champion."""
    moments = [one for one in state.trail if _is_shown(one)]
    # When the house makes its offer, the run has just been lost.
    chances = [
        0 if one.run.phase == "plea" else odds.champion_chance(one.run, one.duel) for one in moments
    ]
    ends = [*chances[1:], float(state.run.is_won)]
    return [Point(*one, _kind(one[0])) for one in zip(moments, chances, ends, strict=False)]


def turning_point(found: Sequence[Point], run: Run, winners: Winners) -> int:
    """Returns the number of the point at which the run was won or lost.

    A slain knight lost it where he chose his last fight. One who had the better chance against the
    champion, and lost, did so in that duel; likewise one who had the worse, and won. Any other run
    turned on the road, where the odds moved most against the way in which winners' odds grow.
    """
    road = [n for n, one in enumerate(found) if not one.moment.duel and one.moment.move != "house"]
    final = [n for n, one in enumerate(found) if one.moment.duel]
    sign = 1 if run.is_won else -1
    if not final:
        return road[-1]
    first = final[0]
    if run.is_won:  # A winner's story is that of the duel that he won.
        first = max(n for n in final if n == first or not found[n - 1].moment.duel)
    if (found[first].before >= _EVEN) != run.is_won:
        final = [n for n in final if n >= first]
        return max(final, key=lambda n: sign * (found[n].after - found[n].before))

    def usual(point: Point) -> float:
        return _log_odds(sum(winners[point.moment.run.stage]) / 2) if winners else 0

    def gain(n: int) -> float:
        if not found[n + 1].moment.run.lives:  # He was slain here, and the Super Game revived him.
            return -1
        moved = _log_odds(found[n].after) - _log_odds(found[n].before)
        return moved if run.is_won else moved - (usual(found[n + 1]) - usual(found[n]))

    return max((n for n in road if n < final[0]), key=lambda n: sign * gain(n), default=0)


def slips(state: SagaState) -> Iterator[Slip]:
    """What each duel move that was not forced has cost. The review counts the same moves."""
    return filter(None, map(slip, state.trail))


def slip(one: Moment) -> Slip | None:
    if not one.duel or len(chances := odds.by_move(one.run, one.duel)) < 2:
        return None
    better = max(chances, key=chances.__getitem__)
    return Slip(one, chances[better] - chances[one.move], better)


def _is_shown(moment: Moment) -> bool:
    return moment.run.is_final if moment.duel else moment.move.startswith(_SHOWN)


def _kind(moment: Moment) -> Literal["", "gear", "gamble"]:
    if moment.duel:
        return ""
    run, (verb, _space, what) = moment.run, moment.move.partition(" ")
    is_risky = verb == "choose" and 0 < menu.success(run, run.event.choices[what]) < 100
    is_tavern = verb == "go" and maps.destination(run, moment.move).kind == "tavern"
    if is_risky or is_tavern or verb in ("wager", "house"):
        return "gamble"
    return "gear" if verb in ("buy", "take", "claim") else ""


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-2)
    return log(chance / (1 - chance))
