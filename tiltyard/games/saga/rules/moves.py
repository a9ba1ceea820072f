"""A fighter's moves, and all that can happen when two of them meet.

Play, the solver and the forecasts all follow from `ways`. A pair is by seat: the knight's is first.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tiltyard.games.saga.rules.content import BASIC_MOVES, Action, Technique
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.events import Forced, Happening, Hurt, Primed, Winded

MOST_HEALTH, MOST_STAMINA = 60, 9
_CLASH_SPEEDS = {"wins": 400, "loses": -400}  # No other lead in speed comes near these.


class Triggers(NamedTuple):
    """The effects that act only when something happens in a round."""

    drain: int
    sap: int
    flow: int
    punish: int
    unmask: int
    clash: int
    glance: int
    barbs: int
    padding: int
    thrown: int
    blood: int
    snack: int
    block_primes: int
    wound_primes: int


class Move(NamedTuple):
    kind: Action
    cost: int  # A negative cost restores stamina.
    damage: int
    pierce: int  # This much of the damage goes through a block.
    answer: int  # A block deals this to a foe whose blow it stops whole.
    speed: int
    trades: bool
    stops: str
    forces: str
    primes: bool
    has: Triggers


class Side(NamedTuple):
    """What a fighter carries from one round to the next, apart from his health."""

    stamina: int
    is_primed: bool = False
    forced: str = ""  # His next move must be of this kind.


class Fighter(NamedTuple):
    names: tuple[str, ...]
    tables: tuple[tuple[Move, ...], ...]  # These are for calm, cornered, primed, and both.
    most_stamina: int

    def moves(self, is_cornered: bool = False, is_primed: bool = False) -> dict[str, Move]:
        return dict(zip(self.names, self.tables[is_cornered + 2 * is_primed], strict=True))

    def against(self, foe: Side, is_cornered: bool, is_primed: bool) -> dict[str, Move]:
        """His moves in one round. A foe who is forced in it cannot be forced in the next too."""
        found = self.moves(is_cornered, is_primed)
        if foe.forced:
            return {name: one._replace(forces="") for name, one in found.items()}
        return found

    def able(self, side: Side) -> tuple[str, ...]:
        """The moves that he can make. If he cannot pay for a forced move, he rests."""
        most = side.stamina or -1  # The statement forbids even a free action at zero stamina.
        pairs = zip(self.names, self.tables[0], strict=True)
        found = [name for name, one in pairs if one.cost <= most and side.forced in ("", one.kind)]
        if side.forced == "rest" or not found:
            return ("rest",)
        return tuple(found)

    def after(self, side: Side, change: Side) -> Side:
        """`change` is one side of a `Way`."""
        stamina = within(side.stamina + change.stamina, self.most_stamina, 0)
        return Side(stamina, change.is_primed, change.forced)


class Way(NamedTuple):
    """One way in which a round can go."""

    name: str  # It is chance's move, if there are other ways.
    weight: int  # This is the way's chance, in per cent.
    happened: tuple[Happening, ...]
    wounds: tuple[int, int]
    changes: tuple[Side, Side]  # The stamina in these is what each gains.

    @property
    def share(self) -> float:
        return self.weight / 100


def within(amount: int, most: int, least: int = 1) -> int:
    return min(max(amount, least), most)


def fighter(own: Effects, known: Mapping[str, Technique], foes_wall: int, quicker: int) -> Fighter:
    """`known` has all his moves. `quicker` is what a half strike adds to his speed."""
    stamina = within(own.stamina, MOST_STAMINA, 2)
    columns = [_variants(own, one, foes_wall, quicker, stamina) for one in known.values()]
    return Fighter(tuple(known), tuple(zip(*columns, strict=True)), stamina)


def basic_moves() -> dict[str, Technique]:
    return {name: Technique(name) for name in BASIC_MOVES}


def _variants(own: Effects, how: Technique, wall: int, quicker: int, stamina: int) -> list[Move]:
    """The move as it is when he is calm, cornered, primed, and both."""
    cost, damage, pierce = {
        "strike": (within(own.strike_cost, stamina), own.strike, own.pierce),
        "half": (1, own.strike // 2 + own.half, own.half_pierce),
        "block": (max(own.block_cost, 0), 0, 0),
        "rest": (-max(own.recovery, 1), own.kick, 0),
    }[how.like]
    has = (max(getattr(own, one) + getattr(how.effects, one), 0) for one in Triggers._fields)
    plain = Move(
        how.like,
        min(cost + how.cost, stamina) if how.cost else cost,
        within(damage, MOST_HEALTH, 0),
        0,
        within(own.riposte + how.answer, MOST_HEALTH, 0) * (how.like == "block"),
        quicker * (how.like == "half") + _CLASH_SPEEDS.get(how.clash, 0),
        how.clash == "trades",
        how.stops,
        how.forces,
        how.primes,
        Triggers._make(has),
    )
    if how.like in ("block", "rest"):
        return [plain] * 4

    def blow(fury: int, primed: int) -> Move:
        whole = within(damage + how.damage + fury + primed, MOST_HEALTH)
        through = within(pierce + how.pierce + primed - wall, whole, 0)
        return plain._replace(damage=whole, pierce=through)

    return [blow(fury, primed) for primed in (0, own.primed) for fury in (0, own.fury)]


@lru_cache(maxsize=1024)
def ways(mine: Move, his: Move, lead: int, turnips: tuple[int, int], is_lie: bool) -> list[Way]:
    """`lead` is how much quicker the knight is, and `is_lie` says that the rival's tell lied."""
    if not (mine.damage and his.damage) or mine.trades or his.trades:
        return [_way("", 100, (mine, his), None, turnips, is_lie)]
    share = within(50 + lead + mine.speed - his.speed, 100, 0)
    return [
        _way(f"coin {seat + 1}", weight, (mine, his), seat, turnips, is_lie)
        for seat, weight in enumerate((share, 100 - share))
        if weight
    ]


def _way(
    name: str,
    weight: int,
    moves: tuple[Move, Move],
    quicker: int | None,
    turnips: tuple[int, int],
    is_lie: bool,
) -> Way:
    happened = [*_doings(0, *moves, quicker), *_doings(1, moves[1], moves[0], quicker)]
    if is_lie and moves[0].has.unmask:
        happened.append(Hurt("unmask", 1, moves[0].has.unmask))
    if not any(isinstance(one, Hurt) and one.tag != "blood" for one in happened):
        happened += (Hurt("turnips", seat, amount) for seat, amount in enumerate(turnips))
        happened += (Winded("snack", n, -m.has.snack) for n, m in enumerate(moves) if m.has.snack)
    wounds, stamina = [0, 0], [-moves[0].cost, -moves[1].cost]
    primed, forced = [False, False], ["", ""]
    for one in happened:
        if isinstance(one, Hurt):
            wounds[one.seat] += one.amount
        elif isinstance(one, Winded):
            stamina[one.seat] -= one.amount
        elif isinstance(one, Primed):
            primed[one.seat] = True
        else:
            forced[one.seat] = one.kind
    first, second = map(Side, stamina, primed, forced)
    return Way(name, weight, tuple(happened), (wounds[0], wounds[1]), (first, second))


def _doings(seat: int, move: Move, answer: Move, quicker: int | None) -> Iterator[Happening]:
    """All that one fighter's move brings about. `quicker` is the seat that wins a clash."""
    foe, has = 1 - seat, move.has
    if has.blood:
        yield Hurt("blood", seat, has.blood)
    if has.thrown:
        yield Hurt("thrown", foe, has.thrown)
    if move.primes:
        yield Primed(seat)
    if move.kind in ("block", "rest") and move.forces:
        yield Forced(foe, move.forces)
    if not move.damage:
        return
    if quicker == foe:
        yield from [Hurt("glance", foe, has.glance)] * bool(has.glance)
    elif answer.kind == "block" and answer.stops in ("", "all", move.kind):
        yield from _blocked(seat, move, answer)
    else:
        yield from _landed(seat, move, answer, quicker == seat)


def _blocked(seat: int, blow: Move, block: Move) -> Iterator[Happening]:
    foe = 1 - seat
    if blow.pierce and not block.stops:
        yield Hurt("pierce", foe, blow.pierce)
    elif block.answer:
        yield Hurt("riposte", seat, block.answer)
    if blow.has.drain and not block.stops:
        yield Winded("drain", foe, blow.has.drain)
    if block.has.sap:
        yield Winded("sap", seat, block.has.sap)
    if block.has.block_primes:
        yield Primed(foe)


def _landed(seat: int, blow: Move, answer: Move, won_clash: bool) -> Iterator[Happening]:
    foe, has = 1 - seat, blow.has
    more = has.clash * won_clash + (has.punish - answer.has.padding) * (answer.kind == "rest")
    yield Hurt("hit", foe, max(blow.damage + more, 1))
    if has.drain:
        yield Winded("drain", foe, has.drain)
    if has.flow:
        yield Winded("flow", seat, -has.flow)
    if blow.forces and blow.kind != "rest":
        yield Forced(foe, blow.forces)
    if answer.has.barbs:
        yield Hurt("barbs", seat, answer.has.barbs)
    if answer.has.wound_primes:
        yield Primed(foe)
