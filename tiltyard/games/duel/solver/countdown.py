"""Perfect play that knows the round limit. The `perfect` opponent and the coach both use it.

With many rounds left, it is the usual equilibrium, which has no limit. The last rounds are solved
backwards from the limit, when they are first needed, until they come to agree with the usual one.
"""

from array import array
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import ceil, exp, inf, log
from threading import RLock
from typing import NamedTuple
from weakref import WeakValueDictionary

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, Work, part, unwatched
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.rules.strategies import Strategy
from tiltyard.games.duel.solver.equilibrium import DISCOUNT, Equilibrium, equilibrium, with_endings
from tiltyard.games.duel.solver.kernels.backward import expect_row
from tiltyard.games.duel.solver.kernels.countdown import count_down_row
from tiltyard.games.duel.solver.kernels.engines import PLAIN, Engine, engine_for
from tiltyard.games.duel.solver.layout import Position
from tiltyard.solving.cache import cached

MAX_STEPS = 50_000_000  # positions times rounds: about 1.2 GB
PRESET_HORIZON = 4100
"""No pair under a preset has a larger `measured_horizon`, so a player is spared the measuring."""
_USUAL_ROUNDS = 300  # Rules that leave no room for so many rounds seldom settle within the room.
_SLACK = 1e-10  # A usual mix is kept if it gives away no more than this.
_SETTLED = 1e-7
_RARE = 14  # A chance of e^-14 is under one in a million.


class Worths(NamedTuple):
    """Flat tables for the first fighter, with a certain number of rounds left."""

    values: memoryview
    wins: memoryview
    losses: memoryview


class Countdown:
    """Methods take the rounds that are `left`, and use the seats of `usual.layout`."""

    def __init__(self, usual: Equilibrium, engine: Engine | None, progress: Progress) -> None:
        self.usual, self._engine, self._layout = usual, engine, usual.layout
        self.limit = usual.layout.rules.round_limit
        self.horizon = PRESET_HORIZON
        """With more rounds left than this, play is as usual. It falls as more becomes known."""
        if not (self.limit > PRESET_HORIZON and _is_preset(usual.layout.duel)):
            self.horizon = measured_horizon(usual, engine, progress)
        self._far = self.horizon  # With more rounds left than this, draws are too rare to count.
        self._rounds: list[Worths] = []
        self._have_chances_settled = False
        self._lock = RLock()  # The coach and the opponent may work in two threads.

    @property
    def strategy(self) -> Strategy:
        """The `perfect` strategy, for either seat of this fight."""
        return Strategy(self._weigh, "position")

    def preparation(self, left: int, with_chances: bool = False) -> Work | None:
        """The solving that is still to do for this round's mixes, or for its chances too."""
        is_done = self._is_ready(left, with_chances)
        return None if is_done else partial(self._solve, left, with_chances)

    def check_solved(self, left: int) -> None:
        if len(self._rounds) <= left <= self.horizon:
            raise self._too_large(left)

    def values(self, left: int) -> Sequence[float]:
        return self._rounds[left].values if self.is_timed(left) else self.usual.values

    def chances(self, left: int) -> Worths | None:
        """None if the limit is too far off to matter."""
        if left > self._far:
            return None
        self._solve(left, True, unwatched)
        if left >= len(self._rounds) and not self._have_chances_settled:
            raise self._too_large(left)
        return self._rounds[min(left, len(self._rounds) - 1)]

    def is_timed(self, left: int) -> bool:
        """Whether this round has a solution of its own. It has none if the limit is far off; nor
        late in a fight that is too large, where `perfect` must still move."""
        self._solve(left, False, unwatched)
        return left <= self.horizon and left < len(self._rounds)

    def mix(self, position: Position, seat: int, left: int) -> dict[str, float]:
        if not self.is_timed(left):
            return self.usual.mix(position, seat)
        start = 4 * self.usual.offset(position)
        with self._lock:
            shares = self._mixes_in(left, [position[0]])[seat][start : start + 4]
            return dict(zip(ACTIONS, shares, strict=True))

    def mixes(self, left: int) -> Sequence[Sequence[float]]:
        """Both fighters' flat tables, for a round that `is_timed`."""
        with self._lock:
            tables = self._mixes_in(left, range(1, self._layout.shape[0]))
            return list(map(_copy, tables))

    def _weigh(self, view: DuelView) -> dict[str, float]:
        return self.mix(*self.usual.locate(view), self.limit - view.rounds)

    def _is_ready(self, left: int, with_chances: bool) -> bool:
        if left > (self._far if with_chances else self.horizon) or self._have_chances_settled:
            return True
        return len(self._rounds) > self._last_round(left)

    def _last_round(self, left: int) -> int:
        room = MAX_STEPS // self._layout.positions
        return left if left <= room else room if room >= _USUAL_ROUNDS else min(room, 3)

    def _solve(self, left: int, with_chances: bool, progress: Progress) -> None:
        if self._is_ready(left, with_chances):
            return
        with self._lock:
            if self not in _RECENT:
                _RECENT.append(self)
            last, rounds = self._last_round(left), self._rounds
            work = self._layout.positions * min(last, _USUAL_ROUNDS) // 2
            self._engine = self._engine or _compiled_if_it_pays(work)
            while not self._is_ready(left, with_chances):
                now = Worths(*map(_copy, self._at_the_limit))
                if number := len(rounds):
                    solve_row = self._bind(number, now)
                    for i in range(1, self._layout.shape[0]):
                        solve_row(i)
                        progress((number - 1 + i / self._layout.shape[0]) / last)
                # Values that have come to the usual ones stay there, however many rounds are added.
                if number < self.horizon and _agree(now.values, self.usual.values, _SETTLED):
                    self.horizon = number
                is_settled = number > self.horizon and all(
                    _agree(now[kind], rounds[-1][kind], _SETTLED / 10) for kind in (1, 2)
                )
                rounds.append(now)
                self._have_chances_settled = is_settled

    def _mixes_in(self, left: int, rows: Sequence[int]) -> Sequence[memoryview]:
        """Mixes would take most of the memory, so they are found again from the values."""
        mixes, solved_rows = self._scratch
        if stale := [i for i in rows if solved_rows.get(i) != left]:
            solve_row = self._bind(left, self._rounds[left])
            for i in stale:
                solve_row(i)
        return mixes

    def _bind(self, left: int, now: Worths) -> Callable[[int], None]:
        layout, (mixes, solved_rows) = self._layout, self._scratch
        wounds = [one for row in layout.outcomes.wounds for ways in row for one in ways]
        reach = tuple(left * max(one[seat] for one in wounds) for seat in (0, 1))
        kernel = (self._engine or PLAIN).bind(
            count_down_row,
            *(*layout.legal, layout.next_staminas, layout.outcomes),
            *(DISCOUNT, _SLACK if left <= self.horizon else inf, layout.shape[1], reach),
            *(tuple(self.usual.mixes), self._rounds[left - 1], now, mixes),
        )

        def solve_row(i: int) -> None:
            kernel(i)
            solved_rows[i] = left

        return solve_row

    @cached_property
    def _scratch(self) -> tuple[tuple[memoryview, ...], dict[int, int]]:
        """Both fighters' mixes, and for each of their rows, the rounds left that it is for."""
        return tuple(PLAIN.zeros(len(mix)) for mix in self.usual.mixes), {}

    @cached_property
    def _at_the_limit(self) -> Worths:
        endings = ((1, -1), (1, 0), (0, 1))
        return Worths(*(with_endings(PLAIN, *self._layout.shape, *one) for one in endings))

    def _too_large(self, left: int) -> Refusal:
        return Refusal(
            "these rules are too large to solve so near the round limit: positions times rounds "
            "left come to {count} million, and the limit is {limit} million; lower round_limit or "
            "the health",
            count=ceil(self._layout.positions * left / 1e6),
            limit=MAX_STEPS // 10**6,
        )


_IN_USE: WeakValueDictionary[object, Countdown] = WeakValueDictionary()
_RECENT: deque[Countdown] = deque(maxlen=2)  # A tournament asks for a fight once for each batch.


def countdown(
    duel: Duel, progress: Progress = unwatched, engine: Engine | None = None
) -> Countdown:
    """Solves the duel's first round. Refuses rules that are too large for that."""
    key = (duel.rules, duel.builds, duel.moves)
    if not (found := _IN_USE.get(key)):
        share = 1 if duel.rules.round_limit > PRESET_HORIZON and _is_preset(duel) else 0.2
        usual = equilibrium(duel, part(progress, 0, share), engine)
        found = _IN_USE[key] = Countdown(usual, engine, part(progress, share, 0.3))
    if work := found.preparation(found.limit):
        work(part(progress, 0.3, 1))
    found.check_solved(found.limit)
    return found


def preparation(view: DuelView) -> Work | None:
    """What the `perfect` opponent must solve before he moves in this view."""
    sides = (view.foe, view.me) if view.seat else (view.me, view.foe)
    key = (view.rules, tuple(one.build for one in sides), tuple(one.moves for one in sides))
    found = _IN_USE.get(key)
    return found.preparation(found.limit - view.rounds) if found else None


def measured_horizon(usual: Equilibrium, engine: Engine | None, progress: Progress) -> int:
    """So many rounds that, from any position, the usual mixes all but surely end the fight in them.

    By Markov's inequality, the chance to last r rounds is at most the mean of e^(t * rounds), over
    e^(t * r). If that gives no number below the round limit, this is the limit.
    """
    layout, limit = usual.layout, usual.layout.rules.round_limit

    def compute() -> list[memoryview]:
        runner = engine or engine_for(expect_row, layout.positions)
        for tilt in (40 / limit, 18 / limit):
            table = with_endings(runner, *layout.shape, 1, 1)
            terms = memoryview(array("d", (exp(tilt), 0, 0.01 * (exp(tilt) - 1))))
            moves = (layout.next_staminas, layout.outcomes)
            expect = runner.bind(expect_row, *moves, *usual.mixes, terms, usual.width, table)
            for i in range(1, layout.shape[0]):
                progress(i / layout.shape[0])
                if not expect(i, layout.start[1]):
                    break
            else:
                return [memoryview(array("d", [(log(max(table)) + _RARE) / tilt]))]
        return [memoryview(array("d", [limit]))]

    if limit <= 40:
        return limit
    key = ("horizon", layout.duel.full_health, layout.duel.moves, limit)
    return ceil(min(limit, cached(key, compute)[0][0]))


def _is_preset(duel: Duel) -> bool:
    rules = replace(duel.rules, round_limit=DuelRules().round_limit)
    return rules in PRESETS.values() and duel.moves == tuple(map(rules.move_table, duel.builds))


def _compiled_if_it_pays(work: int) -> Engine | None:
    """None leaves the choice open for the next job, which may be larger."""
    engine = engine_for(count_down_row, work)
    return None if engine is PLAIN else engine


def _copy(table: memoryview) -> memoryview:
    copy = PLAIN.zeros(len(table))
    copy[:] = table
    return copy


def _agree(one: Sequence[float], other: Sequence[float], tolerance: float) -> bool:
    return all(abs(a - b) <= tolerance for a, b in zip(one, other, strict=True))
