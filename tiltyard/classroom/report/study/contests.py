"""The two builds under every pair of strategies, and samples compared with exact odds."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.solver.match_ups import PRECISION
from tiltyard.games.duel.solver.odds import exact_odds
from tiltyard.games.duel.solver.policies import has_memory, strategy_for
from tiltyard.games.duel.solver.simulation import Tally, play_fights, simulate
from tiltyard.games.duel.solver.tables import DuelTables, Odds

# A strategy with memory is played in plain Python, so its cells get a small sample.
CELL_FIGHTS = 100
CELL_ROUNDS = 10_000


class Contests(NamedTuple):
    """The first fighter's results, for each pair of his strategy and the second's."""

    # Two strategies without memory have an exact chance to win.
    exact: dict[tuple[str, str], float]
    samples: dict[tuple[str, str], Tally]  # Any other pair has a sample.

    def win(self, pair: tuple[str, str]) -> float:
        sample = self.samples.get(pair)
        return sample.wins / sample.fights if sample else self.exact[pair]

    def guarantee(self, strategy: str) -> float:
        """The first fighter's worst chance with this strategy, among the exact ones."""
        return min(win for pair, win in self.exact.items() if pair[0] == strategy)

    @property
    def widest_margin(self) -> float:
        """How far the least certain estimate is from an end of its interval."""
        return max(
            abs(bound - tally.wins / tally.fights)
            for tally in self.samples.values()
            for bound in tally.interval(tally.wins)
        )


class Trial(NamedTuple):
    """A sample of fights, beside the exact odds."""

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
        return low - PRECISION <= self.exact.win <= high + PRECISION


def contests(tables: DuelTables, fights: int, seed: int, progress: Progress) -> Contests:
    found, pairs = Contests({}, {}), list(product(STRATEGY_NAMES, STRATEGY_NAMES))
    sampled = [pair for pair in pairs if any(map(has_memory, pair))]
    for pair in pairs:
        done = len(found.samples) / len(sampled)  # The exact odds take next to no time.
        if pair in sampled:
            step = part(progress, done, done + 1 / len(sampled))
            found.samples[pair] = _small_sample(tables, pair, fights, seed, step)
        else:
            found.exact[pair] = exact_odds(tables, pair, part(progress, done, done)).win
    return found


def trials(
    tables: DuelTables, plan: Sequence[tuple[tuple[str, str], int]], seed: int, progress: Progress
) -> list[Trial]:
    """Runs a trial for each pair of strategies and number of fights in the plan.

    Each pair has a seed of its own, so that the sampling errors are independent.
    """
    found, pairs = [], list(dict.fromkeys(names for names, _fights in plan))
    exact = {names: exact_odds(tables, names) for names in pairs}
    for done, (names, fights) in enumerate(plan):
        step = part(progress, done / len(plan), (done + 1) / len(plan))
        tally = simulate(tables, names, fights, seed + pairs.index(names), progress=step)
        found.append(Trial(names, tally, exact[names]))
    return found


def growing_sizes(fights: int) -> list[int]:
    """10, 30, 100, 300 and so on, ending with `fights`."""
    steps = (digit * 10**power for power in range(1, len(str(fights))) for digit in (1, 3))
    return [*(size for size in steps if size < fights), fights]


def _small_sample(
    tables: DuelTables, names: Sequence[str], fights: int, seed: int, progress: Progress
) -> Tally:
    fights, tally = min(fights, CELL_FIGHTS), Tally()
    players = [strategy_for(tables.duel, name) for name in names]
    while tally.fights < fights and tally.rounds < CELL_ROUNDS:
        tally = tally.plus(play_fights(tables.duel, players, [tally.fights], seed))
        progress(tally.fights / fights)
    return tally
