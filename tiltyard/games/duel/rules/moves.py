"""A fighter's moves as a table, and the ways in which two moves can meet.

Play, the solvers and the coach all follow from these. Amounts and chances are in whole hundredths.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import gcd
from typing import NamedTuple

from tiltyard.core.rules import UNIT

STRIKE, HALF, BLOCK, REST = ACTIONS = ("strike", "half", "block", "rest")
"""The four keys. What each of them does is in a fighter's table."""


class Move(NamedTuple):
    cost: int  # It takes so much stamina. A negative cost restores it.
    damage: int = 0
    miss: int = 0  # It misses with this chance.
    pierce: int = 0  # So much of the damage goes through a guard.
    is_guard: bool = False
    riposte: int = 0  # A guard deals this to a foe whose blow it stops whole.


class MoveTable(NamedTuple):
    moves: tuple[Move, ...]  # They are in the order of ACTIONS.
    most_stamina: int
    speed: int  # The chance to win a clash is a half, plus the fighter's lead in speed.

    def of(self, action: str) -> Move:
        return self.moves[ACTIONS.index(action)]

    def affordable(self, stamina: int) -> tuple[str, ...]:
        most = stamina or -1  # The statement forbids even a free action at zero stamina.
        return tuple(
            [one for one, move in zip(ACTIONS, self.moves, strict=True) if move.cost <= most]
        )

    def stamina_after(self, stamina: int, action: str) -> int:
        return min(stamina - self.of(action).cost, self.most_stamina)


class Blow(NamedTuple):
    """One way in which a round can go. At most one fighter is wounded."""

    name: str  # It is chance's move, if there are other ways.
    landed: int | None = None  # This seat dealt the wound.
    wound: int = 0
    how: str = ""  # "miss", "pierce" or "riposte"

    @property
    def taken(self) -> tuple[int, int]:
        return (0, self.wound) if self.landed == 0 else (self.wound, 0)


Blows = Mapping[Blow, int]
"""Each way, with a whole weight."""
_MISS = Blow("miss", how="miss")


@lru_cache(maxsize=1024)
def all_blows(first: MoveTable, second: MoveTable) -> Mapping[tuple[str, str], Blows]:
    """The ways in which each pair of actions can go."""
    lead = first.speed - second.speed
    return {
        (mine, his): blows(first.of(mine), second.of(his), lead)
        for mine, his in product(ACTIONS, repeat=2)
    }


def blows(first: Move, second: Move, lead: int) -> Blows:
    """The ways in which two moves can go. `lead` is how much quicker the first fighter is."""
    clash = min(max(UNIT // 2 + lead, 0), UNIT)
    weights: Counter[Blow] = Counter()
    for blow, weight in _ways((first, second), clash):
        weights[blow] += weight
    possible = +weights
    if len(possible) > 1 and not any(blow.wound for blow in possible):
        return {Blow("hit"): 1}  # A hit and a miss are alike if neither wounds.
    common = gcd(*possible.values())
    return {blow: possible[blow] // common for blow in sorted(possible, key=lambda one: one.name)}


def mean_wounds(ways: Blows) -> tuple[float, float]:
    """The mean wound that each seat takes."""
    total = sum(ways.values())
    first, second = (sum(b.taken[seat] * w for b, w in ways.items()) / total for seat in (0, 1))
    return first, second


def _ways(moves: tuple[Move, Move], clash: int) -> Iterator[tuple[Blow, int]]:
    """Either fighter's blow lands, or neither's. `clash` is the first's chance to be quicker."""
    is_clash = all(move.damage for move in moves)
    hits = [UNIT - move.miss if move.damage else 0 for move in moves]
    for seat, edge in ((0, clash), (1, UNIT - clash)):
        unopposed = UNIT * UNIT - hits[1 - seat] * (UNIT - edge)
        name = f"coin {seat + 1}" if is_clash else "hit"
        yield _landing(name, seat, moves[seat], moves[1 - seat]), hits[seat] * unopposed
    nothing = _MISS if any(move.damage for move in moves) else Blow("hit")
    yield nothing, (UNIT - hits[0]) * (UNIT - hits[1]) * UNIT


def _landing(name: str, seat: int, blow: Move, answer: Move) -> Blow:
    if not answer.is_guard:
        return Blow(name, seat, blow.damage)
    if blow.pierce:
        return Blow(name, seat, blow.pierce, "pierce")
    return Blow(name, 1 - seat, answer.riposte, "riposte") if answer.riposte else Blow(name)
