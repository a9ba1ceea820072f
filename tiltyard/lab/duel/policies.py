"""Strategies as tables of chances: [i, j, s, action], with i and j of length 1 if health is
ignored."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.names import unknown_name
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.duel.game import DuelView, Side
from tiltyard.games.duel.rules import ACTIONS
from tiltyard.games.duel.strategies import PERFECT, STRATEGIES, Strategy
from tiltyard.lab.arrays import Array
from tiltyard.lab.duel.arena import Arena
from tiltyard.lab.duel.solution import solve


def has_memory(name: str) -> bool:
    return name != PERFECT and _plain(name).reads == "history"


def check_positional(name: str) -> None:
    if has_memory(name):
        raise Refusal(
            "'{name}' remembers past rounds, so its odds cannot be computed exactly; "
            "use 'tiltyard lab simulate'",
            name=name,
        )


def strategy_for(arena: Arena, name: str, progress: Progress = unwatched) -> Strategy:
    return solve(arena, progress).strategy if name == PERFECT else _plain(name)


def policies(
    arena: Arena, names: Sequence[str], progress: Progress = unwatched
) -> tuple[Array, Array]:
    for name in names:
        check_positional(name)
    perfect = solve(arena, progress).mixes if PERFECT in names else ()
    first, second = (
        perfect[seat] if name == PERFECT else tabulate(arena, seat, _plain(name))
        for seat, name in enumerate(names)
    )
    return first, second


def tabulate(arena: Arena, seat: int, strategy: Strategy) -> Array:
    blind = strategy.reads == "stamina"
    table = np.zeros((1, 1, arena.size, 4) if blind else (*arena.shape, 4))
    layers = [arena.start[:2]] if blind else product(*(range(1, n) for n in arena.shape[:2]))
    for i, j in layers:
        health = (arena.health(0, i), arena.health(1, j))
        layer = table[0, 0] if blind else table[i, j]
        for s, stamina in enumerate(arena.staminas()):
            sides = [Side(*facts) for facts in zip(arena.builds, health, stamina, strict=True)]
            mix = strategy.mix(DuelView(arena.rules, seat, sides[seat], sides[1 - seat]))
            layer[s] = [mix.get(action, 0) for action in ACTIONS]
    return table


def _plain(name: str) -> Strategy:
    if name not in STRATEGIES:
        raise unknown_name(name, [*STRATEGIES, PERFECT])
    return STRATEGIES[name]
