"""Strategies as tables of chances [i, j, s, action]. If health is ignored, i and j have size 1."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from itertools import product

import numpy as np

from tiltyard.bots.asking import Bot
from tiltyard.core.errors import Refusal
from tiltyard.core.names import is_users_bot, unknown_name
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.bots import BotStrategy, duel_strategy
from tiltyard.games.duel.rules.game import Duel, DuelView, Side
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES, STRATEGY_NAMES, Strategy
from tiltyard.games.duel.solver.countdown import countdown
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.solution import ByRound, solve
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array

Contender = str | Strategy | Bot
"""A built-in name, a bot's name, a strategy itself, or a bot that is a function or a class."""


def has_memory(contender: Contender) -> bool:
    if contender == PERFECT:
        return False
    with _running(contender) as strategy:
        return strategy.reads == "history"


def check_positional(contender: Contender) -> None:
    if not has_memory(contender):
        return
    if isinstance(contender, str) and contender in STRATEGIES:
        raise Refusal(
            "'{name}' remembers past rounds, so its odds cannot be computed exactly; "
            "use 'tiltyard lab simulate'",
            name=contender,
        )
    raise Refusal(
        "a bot gets exact odds only if it is marked @positional; for one with a memory, "
        "use 'tiltyard lab simulate'"
    )


def strategy_for(duel: Duel, contender: Contender, progress: Progress = unwatched) -> Strategy:
    if contender == PERFECT:
        return countdown(duel, progress, LAB).strategy
    return _as_strategy(contender)


def policies(
    tables: DuelTables, contenders: Sequence[Contender], progress: Progress = unwatched
) -> tuple[ByRound, ByRound]:
    first, second = map(_positional, contenders)
    if first == second == PERFECT:
        return solve(tables, progress).mixes
    first_mix = policy(tables, 0, first, part(progress, 0, 0.5))
    return first_mix, policy(tables, 1, second, part(progress, 0.5, 1))


def policy(
    tables: DuelTables, seat: int, contender: Contender, progress: Progress = unwatched
) -> ByRound:
    if contender == PERFECT:
        return solve(tables, progress).mixes[seat]
    with _running(contender) as strategy:
        if strategy.reads == "history":
            check_positional(contender)
        return ByRound(tabulate(tables, seat, strategy, progress))


def tabulate(
    tables: DuelTables, seat: int, strategy: Strategy, progress: Progress = unwatched
) -> Array:
    if strategy.reads == "stamina":
        return np.array([[_mixes(strategy, _views(tables, seat, *tables.start[:2]))]], float)
    tables.check_solvable()
    table = np.zeros((*tables.shape, 4))
    layers = list(product(range(1, tables.shape[0]), range(1, tables.shape[1])))
    passes = 2 if isinstance(strategy, BotStrategy) else 1
    for i, j in layers:
        table[i, j] = _mixes(strategy, _views(tables, seat, i, j))
        progress(i / tables.start[0] / passes)
    if isinstance(strategy, BotStrategy):
        # A bot is restarted and asked everything again, in reverse. Any use of randomness, a clock
        # or a memory then shows as a difference, which would make its "exact" odds vary.
        strategy.restart()
        for i, j in reversed(layers):
            views = _views(tables, seat, i, j)
            differences = np.abs(table[i, j] - _mixes(strategy, views[::-1])[::-1]).max(axis=1)
            if differences.max() > 1e-9:
                raise strategy.wavered(views[int(differences.argmax())])
            progress(1 - i / tables.start[0] / 2)
    return table


def _views(tables: DuelTables, seat: int, i: int, j: int) -> list[DuelView]:
    sides = [
        [
            Side(tables.builds[s], tables.health(s, (i, j)[s]), level, tables.duel.moves[s])
            for level in tables.levels[s]
        ]
        for s in (0, 1)
    ]
    return [DuelView(tables.rules, seat, two[seat], two[1 - seat]) for two in product(*sides)]


def _mixes(strategy: Strategy, views: Sequence[DuelView]) -> list[list[float]]:
    return [[mix.get(action, 0) for action in ACTIONS] for mix in strategy.mixes(views)]


def _positional(contender: Contender) -> Contender:
    """Refuses a strategy with memory. A bot is returned loaded, so it starts only once."""
    if contender not in STRATEGY_NAMES:
        contender = _as_strategy(contender)
    check_positional(contender)
    return contender


def _running(contender: Contender) -> AbstractContextManager[Strategy]:
    """The contender as a strategy. A bot that is started for this is stopped afterwards."""
    strategy = _as_strategy(contender)
    return nullcontext(strategy) if strategy is contender else closing(strategy)


def _as_strategy(contender: Contender) -> Strategy:
    if isinstance(contender, Strategy):
        return contender
    if not isinstance(contender, str) or is_users_bot(contender):
        return duel_strategy(contender)
    if contender not in STRATEGIES:
        raise unknown_name(contender, STRATEGY_NAMES)
    return STRATEGIES[contender]
