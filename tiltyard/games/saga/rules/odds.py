"""The knight's exact chance in a duel, if he makes the best move after every tell."""

from functools import lru_cache

from tiltyard.games.saga.rules import duels, rounds, stances, sweeps
from tiltyard.games.saga.rules.moves import MOST_HEALTH
from tiltyard.games.saga.rules.rounds import DuelState, Terms
from tiltyard.games.saga.rules.run import Run


class Odds:
    def __init__(self, terms: Terms, health: tuple[int, int]) -> None:
        """Solves the duel for all healths up to these."""
        self._terms = terms
        self._numbers, formulas = stances.listed(terms)
        calm = formulas[False, False]
        mine = _bands(health[0], terms.cornered * (formulas[True, False] is not calm))
        his = _bands(health[1], terms.cornered * (formulas[False, True] is not calm))
        blocks = [sweeps.Block(mine[i], his[j], formulas[i, j]) for i in mine for j in his]
        self._table = sweeps.solved(blocks, terms.knight.most_stamina + 1)

    def chance(self, state: DuelState) -> float:
        """The chance at the start of a round, or once the tell is shown."""
        if state.is_over:
            return float(state.is_won)
        if state.tell:
            return max(self.by_move(state).values())
        stance = self._numbers[stances.without_stamina(state.stance)]
        return min(self._table(*state.health, state.stance.knight.stamina, stance), 1)

    def payoffs(self, state: DuelState) -> dict[str, dict[str, float]]:
        """The chance after each of the knight's moves, and each deed that may meet it."""
        terms = self._terms

        def chance(move: str, deed: str) -> float:
            ways = terms.ways(state, move, deed)
            return sum(way.share * self.chance(terms.ended(state, way)) for way in ways)

        deeds = terms.deeds(state.tell, state.stance.rival)
        moves = rounds.choices(terms, state)
        return {move: {deed: chance(move, deed) for deed in deeds} for move in moves}

    def by_move(self, state: DuelState) -> dict[str, float]:
        """The chance after each move, once the tell is shown."""
        deeds = self._terms.likely_deeds(state)
        return {
            move: sum(deeds[deed] * chance for deed, chance in payoffs.items())
            for move, payoffs in self.payoffs(state).items()
        }

    def best_move(self, state: DuelState) -> str:
        """Of moves that are equally good, it is one that leaves the rival weakest."""
        terms, chances = self._terms, self.by_move(state)

        def rank(move: str) -> tuple[float, int]:
            dealt = min(way.wounds[1] for way in terms.ways(state, move, state.tell))
            return round(chances[move], 12), dealt

        return max(chances, key=rank)


def _bands(health: int, cornered: int) -> dict[bool, range]:
    """Splits a side's healths into those at which he is cornered, and the rest."""
    bands = {True: range(1, min(cornered, health) + 1), False: range(cornered + 1, health + 1)}
    return {is_cornered: band for is_cornered, band in bands.items() if band}


_solved = lru_cache(maxsize=6)(Odds)


@lru_cache(maxsize=4096)
def _by_health(terms: Terms, most: tuple[int, int], his: int) -> list[float]:
    """The chances at the start, by the knight's health. They are kept longer than the tables."""
    solved = _solved(terms, most)
    return [solved.chance(terms.start((mine, his))) for mine in range(most[0] + 1)]


def _table_size(run: Run, name: str) -> tuple[int, int]:
    """It is large enough to serve at any lives, with any `charge`, and without a wager's cut."""
    mine = duels.knight_health(run, max(run.lives, run.sheet.most_lives))
    his = min(duels.rival_health(run, name) + max(run.effects.charge, 0), MOST_HEALTH)
    return mine - min(run.handicap.health, 0), his


def against(run: Run, name: str) -> Odds:
    return _solved(duels.terms_of(run, name), _table_size(run, name))


def by_health(run: Run, name: str) -> list[float]:
    """The chance if the duel began now, for each health that the knight might begin it with."""
    terms, his = duels.terms_of(run, name), duels.rival_health(run, name)
    return _by_health(terms, _table_size(run, name), his)


def chance_against(run: Run, name: str) -> float:
    """The chance if the duel began now."""
    return by_health(run, name)[duels.knight_health(run, run.lives)]


def by_move(run: Run, state: DuelState) -> dict[str, float]:
    """The chance after each move in the duel under way. The account finds these still kept."""
    return _by_move(duels.terms_of(run, run.rival), _table_size(run, run.rival), state)


@lru_cache(maxsize=256)
def _by_move(terms: Terms, most: tuple[int, int], state: DuelState) -> dict[str, float]:
    return _solved(terms, most).by_move(state)


def chance_now(run: Run, state: DuelState) -> float:
    """The chance in the duel under way."""
    if state.tell:
        return max(by_move(run, state).values())
    return against(run, run.rival).chance(state)


def champion_chance(run: Run, state: DuelState | None = None) -> float:
    """The chance if that duel began now, or in it if it is under way."""
    if state and run.is_final:
        return chance_now(run, state)
    return chance_against(run.unburdened(), run.champion)
