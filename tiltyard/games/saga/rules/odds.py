"""The knight's exact chance in a duel, if he makes the best move after every tell.

Every round costs somebody health, so one sweep upwards from the lowest healths solves a duel.
A position's value is a sum over the tells, of the best over his moves, of a sum over what may
follow. Those terms depend on the health only through who is cornered, so they are listed once.
"""

from array import array
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.game import DuelState
from tiltyard.games.duel.rules.moves import ACTIONS, Move, MoveTable, blows
from tiltyard.games.saga.rules import duels
from tiltyard.games.saga.rules.duels import DuelTerms
from tiltyard.games.saga.rules.run import Run, SagaDuel
from tiltyard.games.saga.rules.sweeps import MOVE, POSITION, TELL, Block, unrolled

Way = tuple[float, int, int]
"""A chance, with the health that the knight and the rival then lose."""

sweeper: Callable[..., Callable[[Block], object]] = unrolled
hold: Callable[["array[float]"], Any] = list
"""How the sweep is prepared, and how its table is held. The lab puts the compiler's ways here."""


class Odds:
    def __init__(self, terms: DuelTerms, health: tuple[int, int]) -> None:
        """It serves up to this health, and solves the knight's levels as they are needed."""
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
        self._values, self._solved = hold(rows), 0
        self._sweeps: dict[object, Callable[[Block], object]] = {}

    def chance(self, position: DuelState) -> float:
        """Before the tell."""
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
        moods = terms.moods(position.health)
        mine, his = terms.duel(moods).moves
        ways = round_ways(mine, his, terms.turnips)

        def chance(move: str, deed: str) -> float:
            left = (
                mine.stamina_after(position.stamina[0], move),
                his.stamina_after(position.stamina[1], deed),
            )
            i, j = position.health
            return sum(
                share * self.chance(DuelState((i - hurt * UNIT, j - dealt * UNIT), left))
                for share, hurt, dealt in ways[move, deed]
            )

        deeds = terms.deeds(state.tell, position.stamina[1])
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
        for i, top, bottom in _bands(
            border + self._solved, border + health, border + terms.cornered
        ):
            for j, left, right in _bands(border, width, border + terms.cornered):
                key = (terms.tables[0][i], terms.tables[1][j], terms.habits[j])
                if key not in self._sweeps:
                    self._sweeps[key] = sweeper(self._values, *self._listed(i, j))
                self._sweeps[key]((top, bottom, left, right, width, self._size))
        self._solved = health

    def _listed(self, i: bool, j: bool) -> tuple[memoryview, memoryview]:
        """The terms and the shifts that a sweep takes."""
        duel, size, width = self._terms, self._size, self._width
        mine, his = duel.tables[0][i], duel.tables[1][j]
        ways, terms = round_ways(mine, his, duel.turnips), list[float]()
        for tells in _rival_plans(duel._replace(tables=(duel.tables[1],) * 2), j):
            for deeds in tells:
                for number, move in enumerate(ACTIONS):  # The last, a rest, is always affordable.
                    for deed, chance, left in deeds:
                        for share, hurt, dealt in ways[move, deed]:
                            step = (hurt * width + dealt + 1) * size - 1 - left
                            terms += (share * chance, step, number, 0)
                    terms[-1] = MOVE
                terms[-1] = TELL
            terms[-1] = POSITION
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
    """One solution serves the knight at any number of lives, and with any lance."""
    mine = duels.knight_health(run, run.sheet.most_lives)
    his = min(duels.rival_health(run, name) + max(run.effects.charge, 0), duels.MOST_HEALTH)
    return _solved(duels.terms_of(run, name), (mine + -mine % 3, his))


def chance_against(run: Run, name: str) -> float:
    """If the duel began now."""
    return against(run, name).chance(duels.start(run, name).position)


def chance_now(run: Run, state: SagaDuel) -> float:
    """In the duel under way."""
    odds = against(run, run.rival)
    return max(odds.by_move(state).values()) if state.tell else odds.chance(state.position)


def champion_chance(run: Run, state: SagaDuel | None = None) -> float:
    """As the knight stands, or as the champion's own duel does."""
    if state and run.is_final:
        return chance_now(run, state)
    return chance_against(run, run.champion)
