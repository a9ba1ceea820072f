"""Perfect play that knows the round limit. The `perfect` opponent and the coach both use it.

With many rounds left, it is the usual equilibrium, which has no limit. The last rounds are solved
backwards from the limit, when they are first needed, until they come to agree with the usual one.
"""

from array import array
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import ceil, exp, inf, isnan, log
from threading import RLock
from weakref import WeakValueDictionary

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, Work, part, unwatched
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.rules.strategies import Strategy
from tiltyard.games.duel.solver import equilibrium
from tiltyard.games.duel.solver.equilibrium import DISCOUNT, Figure, precedence, with_endings
from tiltyard.games.duel.solver.kernels.countdown import Worths, count_down_row
from tiltyard.games.duel.solver.kernels.engines import PLAIN, Engine, engine_for
from tiltyard.games.duel.solver.tables import DuelTables, Position
from tiltyard.solving.cache import cached

MAX_STEPS = 50_000_000  # A step is one position in one round. So many take about 1.2 GB.
PRESET_HORIZON = 4100
"""No pair under a preset has a larger `measured_horizon`, so a player is spared the measuring."""
_USUAL_ROUNDS = 300  # Few fights' values agree with the usual ones after fewer rounds than this.
_SLACK = 1e-10  # A usual mix is kept if it gives away no more than this.
_SETTLED = 1e-7
_RARE = 14  # A chance of e^-14 is under one in a million.


class Countdown:
    """Methods take the rounds that are `left`. Positions, seats and values are those of `tables`,
    which has the game's seats exchanged if `is_turned`."""

    def __init__(self, duel: Duel, progress: Progress, engine: Engine | None = None) -> None:
        self.is_turned = precedence(duel.builds[0]) < precedence(duel.builds[1])
        builds = duel.builds[::-1] if self.is_turned else duel.builds
        self.tables = tables = DuelTables(duel.rules, builds)
        tables.check_solvable()
        self.limit, self._engine, self._last_engine = duel.rules.round_limit, engine, PLAIN
        self._key = (tables.duel.full_health, tables.duel.moves)
        with_usual_limit = replace(duel.rules, round_limit=DuelRules.round_limit)
        is_preset = self.limit > PRESET_HORIZON and with_usual_limit in PRESETS.values()
        solving = part(progress, 0, 1 if is_preset else 0.2)
        self.usual_values, *self.usual_mixes = cached(
            ("duel", *self._key),
            partial(equilibrium.solve_layers, tables, tables.widths, solving, engine),
        )
        measuring = part(progress, 0.2, 0.3)
        self.horizon = PRESET_HORIZON if is_preset else self.measured_horizon(measuring)
        """With more rounds left than this, play is as usual. It falls as more becomes known."""
        self._far = self.horizon  # With more rounds left than this, draws are too rare to count.
        self._rounds: list[Worths] = []  # The index is the number of rounds left.
        self._have_chances_settled = False
        self._lock = RLock()  # The coach and the opponent may work in two threads.

    @property
    def strategy(self) -> Strategy:
        """The `perfect` strategy, for either seat of this fight."""
        return Strategy(lambda view: self.mixes_in(view)[0], "position")

    def locate(self, view: DuelView) -> tuple[Position, int]:
        """The view's position and seat in `tables`."""
        seat = view.seat ^ self.is_turned
        sides = (view.foe, view.me) if seat else (view.me, view.foe)
        return self.tables.position_of(*sides), seat

    def preparation(self, left: int, with_chances: bool = False) -> Work | None:
        """The solving that is still to do for this round's mixes, or for its chances too."""
        is_done = self._is_ready(left, with_chances)
        return None if is_done else partial(self._solve, left, with_chances)

    def is_timed(self, left: int, progress: Progress = unwatched) -> bool:
        """Whether this round has a solution of its own. It has none if the limit is far off; nor
        late in a fight that is too large, where `perfect` must still move."""
        self._solve(left, False, progress)
        return left <= self.horizon and left < len(self._rounds)

    def values(self, left: int) -> memoryview:
        return self._rounds[left].values if self.is_timed(left) else self.usual_values

    def chances(self, left: int, progress: Progress = unwatched) -> Worths | None:
        """None if the limit is too far off to matter. Then `leads` has the chances."""
        if left > self._far:
            return None
        self._solve(left, True, progress)
        if left >= len(self._rounds) and not self._have_chances_settled:
            raise self.too_large(left)
        return self._rounds[min(left, len(self._rounds) - 1)]

    def leads(self, progress: Progress) -> memoryview:
        """The first fighter's chance to win less his chance to lose, with no round limit."""
        lead = Figure(1, -1, 1 - 1e-8)  # The slight discount gives an endless fight the figure 0.
        return cached(("standings", *self._key), lambda: [self._expect(lead, progress)])[0]

    def mixes_in(self, view: DuelView) -> list[dict[str, float]]:
        """The mix of the view's fighter, and his foe's."""
        (position, seat), left = self.locate(view), self.limit - view.rounds
        start = 4 * self.tables.offset(position)

        def read(mixes: Sequence[memoryview]) -> list[dict[str, float]]:
            shares = (mixes[one][start : start + 4] for one in (seat, 1 - seat))
            return [dict(zip(ACTIONS, one, strict=True)) for one in shares]

        if not self.is_timed(left):
            return read(self.usual_mixes)
        with self._lock:
            self._row_solver(left, self._rounds[left], self._scratch)(*position[:2])
            return read(self._scratch)

    def mixes(self, left: int) -> list[memoryview]:
        """Both fighters' tables for a round that `is_timed`. Keeping those of every round would
        take most of the memory, so they are found again from the values."""
        mixes = [PLAIN.zeros(len(mix)) for mix in self.usual_mixes]
        solve_row = self._row_solver(left, self._rounds[left], mixes)
        for i, last in enumerate(self.tables.widths, start=1):
            solve_row(i, last)
        return mixes

    def measured_horizon(self, progress: Progress) -> int:
        """A number of rounds in which the usual mixes all but surely end the fight from anywhere.

        By Markov's inequality, the chance to last r rounds is at most the mean of e^(t * rounds),
        over e^(t * r). If that gives no number below the round limit, this is the limit.
        """

        def measure() -> float:
            for tilt in (40 / self.limit, 18 / self.limit):
                means = self._expect(Figure(1, 1, exp(tilt), 0, 0.01 * (exp(tilt) - 1)), progress)
                if not isnan(means[-1]):
                    return min((log(max(means)) + _RARE) / tilt, self.limit)
            return self.limit

        if self.limit <= 40:
            return self.limit
        key = ("rounds", *self._key, self.limit)
        return ceil(cached(key, lambda: [memoryview(array("d", [measure()]))])[0][0])

    def too_large(self, left: int) -> Refusal:
        return Refusal(
            "these rules are too large to solve so near the round limit: positions times rounds "
            "left come to {count} million, and the limit is {limit} million; lower round_limit or "
            "the health",
            count=ceil(self.tables.positions * left / 1e6),
            limit=MAX_STEPS // 10**6,
        )

    def _expect(self, figure: Figure, progress: Progress) -> memoryview:
        tables, mixes = self.tables, self.usual_mixes
        return equilibrium.expect(tables, tables.widths, mixes, [figure], progress, self._engine)

    def _is_ready(self, left: int, with_chances: bool) -> bool:
        if left > (self._far if with_chances else self.horizon) or self._have_chances_settled:
            return True
        return len(self._rounds) > self._last_round(left)

    def _last_round(self, left: int) -> int:
        """How far back to solve. If `left` rounds do not fit in memory, fewer may be enough, as the
        values may come to agree with the usual ones. With little room, only a few are tried."""
        room = MAX_STEPS // self.tables.positions
        return min(left, room) if room >= min(left, _USUAL_ROUNDS) else min(room, 3)

    def _solve(self, left: int, with_chances: bool, progress: Progress) -> None:
        if self._is_ready(left, with_chances):
            return
        with self._lock:
            if self not in _RECENT:
                _RECENT.append(self)
            last, rounds, widths = self._last_round(left), self._rounds, self.tables.widths
            work = self.tables.positions * min(last, _USUAL_ROUNDS) // 2
            self._last_engine = self._engine or engine_for(count_down_row, work)
            while not self._is_ready(left, with_chances):
                endings = (Figure(1, -1), Figure(1, 0), Figure(0, 1))
                now = Worths(*(with_endings(PLAIN, widths, self.tables.size, [e]) for e in endings))
                if number := len(rounds):
                    solve_row = self._row_solver(number, now, self._scratch)
                    for i, width in enumerate(widths, start=1):
                        solve_row(i, width)
                        progress((number - 1 + i / len(widths)) / last)
                # Once the values agree with the usual ones, more rounds cannot change them.
                if number < self.horizon and _agree(now.values, self.usual_values, _SETTLED):
                    self.horizon = number
                is_settled = number > self.horizon and all(
                    _agree(now[kind], rounds[-1][kind], _SETTLED / 10) for kind in (1, 2)
                )
                rounds.append(now)
                self._have_chances_settled = is_settled

    def _row_solver(
        self, left: int, now: Worths, mixes: Sequence[memoryview]
    ) -> Callable[[int, int], None]:
        """Returns a function that fills in `now` and `mixes` for the layers (i, 1) to (i, last)."""
        tables, slack = self.tables, _SLACK if left <= self.horizon else inf
        given = (tables.moves, tables.shape[1], DISCOUNT, slack, self._rounds[left - 1], now)
        kernel = self._last_engine.bind(count_down_row, *given, tuple(mixes))
        reach = [left * wound for wound in tables.worst_wounds]

        def solve_row(i: int, last: int) -> None:
            row = slice(4 * tables.offset((i, 0, 0)), 4 * tables.offset((i + 1, 0, 0)))
            for mix, usual in zip(mixes, self.usual_mixes, strict=True):
                mix[row] = usual[row]
            # A layer in which neither fighter can fall in time is a sure draw, and stays at zero.
            kernel(i, last if i <= reach[0] else min(last, reach[1]))

        return solve_row

    @cached_property
    def _scratch(self) -> list[memoryview]:
        return [PLAIN.zeros(len(mix)) for mix in self.usual_mixes]


_IN_USE: WeakValueDictionary[object, Countdown] = WeakValueDictionary()
_RECENT: deque[Countdown] = deque(maxlen=2)  # A tournament asks for a fight once for each batch.


def countdown(
    duel: Duel, progress: Progress = unwatched, engine: Engine | None = None
) -> Countdown:
    """Solves the duel's first round. Refuses rules that are too large for that."""
    key = (duel.rules, duel.builds)
    found = _IN_USE[key] = _IN_USE.get(key) or Countdown(duel, progress, engine)
    if not found.is_timed(found.limit, part(progress, 0.3, 1)) and found.limit <= found.horizon:
        raise found.too_large(found.limit)
    return found


def preparation(view: DuelView) -> Work | None:
    """What the `perfect` opponent must solve before he moves in this view."""
    builds = (view.foe.build, view.me.build) if view.seat else (view.me.build, view.foe.build)
    found = _IN_USE.get((view.rules, builds))
    return found.preparation(found.limit - view.rounds) if found else None


def _agree(one: Sequence[float], other: Sequence[float], tolerance: float) -> bool:
    return all(abs(a - b) <= tolerance for a, b in zip(one, other, strict=True))
