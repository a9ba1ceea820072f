"""The knight's exact chance in a duel, if he makes the best move after every tell.

Every round costs somebody health, so one sweep upwards from the lowest healths solves a duel.
A position's value is a sum over the tells, of the best over his moves, of a sum over what may
follow. Those terms depend on the health only through who is cornered, so they are listed once.
"""

from array import array
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.game import DuelState
from tiltyard.games.duel.rules.moves import ACTIONS, Move, MoveTable, blows
from tiltyard.games.saga.rules import duels, sweeps
from tiltyard.games.saga.rules.duels import DuelTerms
from tiltyard.games.saga.rules.run import Run, SagaDuel

Way = tuple[float, int, int]
"""A chance, with the health that the knight and the rival then lose."""


class Odds:
    def __init__(self, terms: DuelTerms, health: tuple[int, int]) -> None:
        """The table covers healths up to these. Its rows are solved when they are first needed."""
        self._terms = terms
        (mine, _), (his, _) = terms.tables
        self._levels = his.most_stamina // UNIT + 1
        self._size = (mine.most_stamina // UNIT + 1) * self._levels
        # A border as wide as the worst wound holds the finished duels.
        damage = (max(m.damage, m.riposte) for pair in terms.tables for t in pair for m in t.moves)
        self._border = border = max(max(damage) // UNIT, *terms.turnips)
        self._width = border + health[1]
        lost, won = array("d", [0.0]) * self._size, array("d", [1.0]) * self._size
        rows = lost * self._width * border + (won * border + lost * health[1]) * health[0]
        self._compiler, self._solved = sweeps.compiler.get(), 0
        self._values: Any = memoryview(rows) if self._compiler else list(rows)
        self._sweeps: dict[object, Callable[[sweeps.Block], object]] = {}

    def chance(self, position: DuelState) -> float:
        """The chance at the start of a round, before the tell is shown."""
        (i, j), (mine, his) = position.health, position.stamina
        if i <= 0 or j <= 0:
            return float(i > 0)
        if i > self._solved * UNIT:
            self._solve_up_to(i // UNIT)
        health = (self._border - 1 + i // UNIT) * self._width + self._border - 1 + j // UNIT
        return min(self._values[health * self._size + mine // UNIT * self._levels + his // UNIT], 1)

    def payoffs(self, state: SagaDuel) -> dict[str, dict[str, float]]:
        """The chance after each of the knight's moves, and each deed that may meet it."""
        terms, position = self._terms, state.position
        mine, his = terms.rounds_at(position.health).moves
        ways = round_ways(mine, his, terms.turnips)
        (i, j), (my_stamina, his_stamina) = position.health, position.stamina

        def chance(move: str, deed: str) -> float:
            left = (mine.stamina_after(my_stamina, move), his.stamina_after(his_stamina, deed))
            return sum(
                share * self.chance(DuelState((i - hurt * UNIT, j - dealt * UNIT), left))
                for share, hurt, dealt in ways[move, deed]
            )

        deeds = terms.deeds(state.tell, his_stamina)
        return {
            move: {deed: chance(move, deed) for deed, _weight in deeds}
            for move in duels.choices(terms, state)
        }

    def by_move(self, state: SagaDuel) -> dict[str, float]:
        """The chance after each move, once the tell is shown."""
        shares = deed_shares(self._terms, state)
        return {
            move: sum(shares[deed] * chance for deed, chance in payoffs.items())
            for move, payoffs in self.payoffs(state).items()
        }

    def _solve_up_to(self, health: int) -> None:
        terms, border, width = self._terms, self._border, self._width
        prepare = partial(self._compiler, sweeps.sweep) if self._compiler else sweeps.unrolled
        edge = border + terms.cornered
        for i, top, bottom in _bands(border + self._solved, border + health, edge):
            for j, left, right in _bands(border, width, edge):
                key = (terms.tables[0][i], terms.tables[1][j], terms.habits[j])
                if key not in self._sweeps:
                    self._sweeps[key] = prepare(self._values, *self._listed(i, j))
                self._sweeps[key]((top, bottom, left, right, width, self._size))
        self._solved = health

    def _listed(self, i: bool, j: bool) -> tuple[memoryview, memoryview]:
        """The terms and the shifts for a sweep. `i` and `j` say whether each side is cornered."""
        duel, size, width = self._terms, self._size, self._width
        mine, his = duel.tables[0][i], duel.tables[1][j]
        ways, terms = round_ways(mine, his, duel.turnips), list[float]()
        # The knight's tables are left out of the key, so that all knights share the rival's plans.
        for tells in _rival_plans(duel._replace(tables=(duel.tables[1],) * 2), j):
            for deeds in tells:
                for number, move in enumerate(ACTIONS):  # The last, a rest, is always affordable.
                    for deed, chance, left in deeds:
                        for share, hurt, dealt in ways[move, deed]:
                            step = (hurt * width + dealt + 1) * size - 1 - left
                            terms += (share * chance, step, number, 0)
                    terms[-1] = sweeps.MOVE
                terms[-1] = sweeps.TELL
            terms[-1] = sweeps.POSITION
        shifts = array("d", [one * self._levels for one in _staminas_after(mine._replace(speed=0))])
        return memoryview(array("d", terms)), memoryview(shifts)


def _bands(start: int, stop: int, edge: int) -> list[tuple[bool, int, int]]:
    """Splits a range of healths into the cornered part and the rest."""
    parts = ((True, start, min(edge, stop)), (False, max(edge, start), stop))
    return [part for part in parts if part[1] < part[2]]


def deed_shares(terms: DuelTerms, state: SagaDuel) -> dict[str, float]:
    deeds = terms.deeds(state.tell, state.position.stamina[1])
    return {deed: weight / sum(dict(deeds).values()) for deed, weight in deeds}


@lru_cache(maxsize=1024)
def round_ways(
    mine: MoveTable, his: MoveTable, turnips: tuple[int, int]
) -> dict[tuple[str, str], list[Way]]:
    """How each pair of moves can go, with the turnips counted."""
    lead = mine.speed - his.speed
    return {
        (move, deed): _ways(first, second, lead, turnips)
        for move, first in zip(ACTIONS, mine.moves, strict=True)
        for deed, second in zip(ACTIONS, his.moves, strict=True)
    }


@lru_cache(maxsize=16384)
def _ways(first: Move, second: Move, lead: int, turnips: tuple[int, int]) -> list[Way]:
    found = blows(first, second, lead)
    return [
        (weight / sum(found.values()), hurt, dealt)
        for blow, weight in found.items()
        for hurt, dealt in [[one // UNIT for one in blow.taken] if blow.wound else turnips]
    ]


@lru_cache(maxsize=1024)
def _staminas_after(table: MoveTable) -> list[int]:
    return [
        table.stamina_after(stamina, move) // UNIT if move in table.affordable(stamina) else -1
        for stamina in range(0, table.most_stamina + 1, UNIT)
        for move in ACTIONS
    ]


@lru_cache(maxsize=256)
def _rival_plans(terms: DuelTerms, is_cornered: bool) -> list[list[list[tuple[str, float, int]]]]:
    """By his stamina and his tell: each deed, its chance with the tell's, and his stamina then."""
    his, plans = terms.tables[1][is_cornered], []
    for level, tells in enumerate(terms.habits[is_cornered]):
        stamina, plan = level * UNIT, []
        for tell, weight in tells:
            deeds = terms.deeds(tell, stamina)
            share = weight / sum(dict(tells).values()) / sum(dict(deeds).values())
            plan.append(
                [(deed, share * n, his.stamina_after(stamina, deed) // UNIT) for deed, n in deeds]
            )
        plans.append(plan)
    return plans


_solved = lru_cache(maxsize=96)(Odds)


def against(run: Run, name: str) -> Odds:
    """The solved duel. It is made large enough to serve at any lives, and with any `charge`."""
    mine = duels.knight_health(run, run.sheet.most_lives)
    his = min(duels.rival_health(run, name) + max(run.effects.charge, 0), duels.MOST_HEALTH)
    return _solved(duels.terms_of(run, name), (mine + -mine % 3, his))


def chance_against(run: Run, name: str) -> float:
    """The chance if the duel began now."""
    return against(run, name).chance(duels.start(run, name).position)


def chance_now(run: Run, state: SagaDuel) -> float:
    """The chance in the duel under way."""
    odds = against(run, run.rival)
    return max(odds.by_move(state).values()) if state.tell else odds.chance(state.position)


def champion_chance(run: Run, state: SagaDuel | None = None) -> float:
    """The chance if that duel began now, or in it if it is under way."""
    if state and run.is_final:
        return chance_now(run, state)
    return chance_against(run, run.champion)
