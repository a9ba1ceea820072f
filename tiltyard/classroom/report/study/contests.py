"""The two builds under every pair of strategies, and samples compared with exact odds."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.solver.odds import exact_odds
from tiltyard.games.duel.solver.policies import has_memory, strategy_for
from tiltyard.games.duel.solver.round_distribution import Odds
from tiltyard.games.duel.solver.simulation import Tally, play_fights, simulate
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array

# A strategy with memory is played in plain Python, so its cells get a small sample.
CELL_FIGHTS = 100
CELL_ROUNDS = 10_000
_EXACT = 1e-6  # the precision of the odds


class Contests(NamedTuple):
    strategies: list[str]
    win: Array  # [first fighter's strategy, second's]: the first fighter's chance
    samples: dict[tuple[int, int], Tally]  # the cells that are estimates

    def guarantee(self, strategy: str) -> float:
        """The first fighter's worst chance with this strategy, among the exact cells."""
        row = self.strategies.index(strategy)
        chances = enumerate(self.win[row].tolist())
        return float(min(win for column, win in chances if (row, column) not in self.samples))

    @property
    def widest_margin(self) -> float:
        """How far the least certain estimate is from an end of its interval."""
        return max(
            abs(bound - tally.wins / tally.fights)
            for tally in self.samples.values()
            for bound in tally.interval(tally.wins)
        )


class Trial(NamedTuple):
    strategies: tuple[str, str]
    tally: Tally
    exact: Odds

    @property
    def share(self) -> float:
        return self.tally.wins / self.tally.fights

    @property
    def interval(self) -> tuple[float, float]:
        return self.tally.interval(self.tally.wins)

    @property
    def covers(self) -> bool:
        low, high = self.interval
        return low - _EXACT <= self.exact.win <= high + _EXACT


def contests(tables: DuelTables, fights: int, seed: int, progress: Progress) -> Contests:
    strategies = list(STRATEGY_NAMES)
    win = np.zeros((len(strategies), len(strategies)))
    samples: dict[tuple[int, int], Tally] = {}
    cells = list(product(range(len(strategies)), repeat=2))
    slow = [cell for cell in cells if any(has_memory(strategies[side]) for side in cell)]
    for row, column in cells:
        names = (strategies[row], strategies[column])
        done = len(samples) / max(len(slow), 1)  # The exact cells take next to no time.
        if (row, column) in slow:
            watch = part(progress, done, done + 1 / len(slow))
            tally = samples[row, column] = _small_sample(tables, names, fights, seed, watch)
            win[row, column] = tally.wins / tally.fights
        else:
            win[row, column] = exact_odds(tables, names, part(progress, done, done)).win
    return Contests(strategies, win, samples)


def trials(
    tables: DuelTables, plan: Sequence[tuple[tuple[str, str], int]], seed: int, progress: Progress
) -> list[Trial]:
    """Runs a trial for each pair of strategies and number of fights in the plan.

    Each pair has a seed of its own, so that the sampling errors are independent.
    """
    found, done, total = [], 0, sum(fights for _names, fights in plan)
    pairs = list(dict.fromkeys(names for names, _fights in plan))
    exact = {names: exact_odds(tables, names) for names in pairs}
    for names, fights in plan:
        watch = part(progress, done / total, (done + fights) / total)
        tally = simulate(tables, names, fights, seed + pairs.index(names), progress=watch)
        found.append(Trial(names, tally, exact[names]))
        done += fights
    return found


def growing_sizes(fights: int) -> list[int]:
    """10, 30, 100, 300 and so on, ending with `fights`."""
    steps = (digit * 10**power for power in range(1, len(str(fights))) for digit in (1, 3))
    return [*(size for size in steps if size < fights), fights]


def _small_sample(
    tables: DuelTables, names: Sequence[str], fights: int, seed: int, progress: Progress
) -> Tally:
    duel, fights = tables.duel, min(fights, CELL_FIGHTS)
    players = [strategy_for(tables, name) for name in names]
    tally = Tally()
    while tally.fights < fights and tally.rounds < CELL_ROUNDS:
        tally = tally.plus(play_fights(duel, players, range(tally.fights, tally.fights + 1), seed))
        progress(tally.fights / fights)
    return tally
