"""The saga's longest turn, against a `quick` duel's first advice: python -m benchmarks.saga_waits

Each is timed as a player meets it: in a new process, with the coach on and no saved solutions.
"""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import median
from typing import Any

from benchmarks.measure import report, scratch_home
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.saga.session import new_saga
from tiltyard.games.saga.solver.newcomer import newcomer
from tiltyard.session.pages.game import GamePage
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.settings import Settings

SEEDS = range(10)


def _timed(shell: Navigator, request: Any) -> float:
    """A request's time. Odds that a screen shows later come in polls, which are timed apart."""
    began = time.perf_counter()
    shell.handle(request)
    shell.pages[-1].screen()
    return time.perf_counter() - began


def saga_turns(seed: int) -> Iterator[float]:
    shell, record = Navigator(GAMES, Settings(), print), new_saga(GAMES["saga"], seed=seed)
    yield _timed(shell, lambda _shell: shell.play(record, coached=True))
    page, rng = shell.pages[-1], Random(seed)
    assert isinstance(page, GamePage)
    while page.is_held or not page.match.outcome:
        began = time.perf_counter()
        is_live = page.screen().is_live  # This is a poll.
        yield time.perf_counter() - began
        if page.is_held:
            yield _timed(shell, Choose("enter"))
        elif not is_live:
            move = newcomer(page.match.view, rng)
            yield _timed(shell, lambda _shell, move=move: page.make(move))


def quick_advice(seed: int) -> Iterator[float]:
    shell = Navigator(GAMES, Settings(), print)
    fighters = to_setup([parse_fighter("4/2/2"), parse_fighter("2/4/2")])
    record = GAMES["duel"].new_record(PRESETS["quick"], [HUMAN, "random"], seed, fighters)
    yield _timed(shell, lambda _shell: shell.play(record, coached=True))


def longest(waits: Callable[[int], Iterator[float]], seed: int) -> float:
    with scratch_home():
        return max(waits(seed))


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        pairs = [list(fresh.map(longest, (saga_turns, quick_advice), [n, n])) for n in SEEDS]
    saga, quick = max(pair[0] for pair in pairs), median(pair[1] for pair in pairs)
    figure = f"{saga:.2f} s against {quick:.2f} s"
    sys.exit(
        not report("the longest turn, against quick's advice", figure, "2x", saga <= 2 * quick)
    )
