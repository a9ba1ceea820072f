"""Sampled fights. Only sums are kept, so memory does not grow with their number."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from math import sqrt
from typing import NamedTuple

import numpy as np

from tiltyard.core.chance import dice
from tiltyard.core.game import Player, Result
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.rules.game import Duel, play_fight
from tiltyard.games.duel.solver.policies import Contender, has_memory, policies, strategy_for
from tiltyard.games.duel.solver.round_distribution import RoundDistribution, round_distribution
from tiltyard.games.duel.solver.sampler import sampler
from tiltyard.games.duel.solver.solution import usual_rounds
from tiltyard.games.duel.solver.tables import MAX_STAMINA_PAIRS, DuelTables
from tiltyard.solving.workers import cores, in_processes, in_threads

Z_95 = 1.959963984540054  # Of a normal distribution, 95% lies within so many deviations.
_BATCH = 20_000


class Tally(NamedTuple):
    """Totals in whole numbers, so that their sum does not depend on how the fights were split."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    rounds: int = 0
    squared_rounds: int = 0

    @property
    def fights(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.fights

    def plus(self, other: Sequence[int]) -> "Tally":
        return Tally(*(mine + more for mine, more in zip(self, other, strict=True)))

    def with_fight(self, result: Result, rounds: int) -> "Tally":
        return self.plus((result == "win", result == "loss", result == "draw", rounds, rounds**2))

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% interval for a share, which stays accurate near 0 and 1."""
        n = self.fights
        centre = (count + Z_95**2 / 2) / (n + Z_95**2)
        margin = Z_95 * sqrt(count * (n - count) / n + Z_95**2 / 4) / (n + Z_95**2)
        return max(centre - margin, 0.0) if count else 0.0, centre + margin if count < n else 1.0

    def rounds_interval(self) -> tuple[float, float] | None:
        """The 95% interval of the mean length, or None for one fight, which shows no spread."""
        n = self.fights
        if n < 2:
            return None
        margin = Z_95 * sqrt((n * self.squared_rounds - self.rounds**2) / (n * n * (n - 1)))
        return max(self.mean_rounds - margin, 1.0), self.mean_rounds + margin


def simulate(
    tables: DuelTables,
    contenders: Sequence[Contender],
    fights: int,
    seed: int,
    jobs: int | None = None,
    progress: Progress = unwatched,
) -> Tally:
    jobs = min(jobs or cores(), 4 * cores())
    preparing, progress = part(progress, 0, 0.05), part(progress, 0.05, 1)
    if any(map(has_memory, contenders)) or tables.size > 64 * MAX_STAMINA_PAIRS:
        for one in contenders:
            strategy_for(tables.duel, one, preparing)  # This solves once, for all the workers.
        tasks = ((tables.duel, contenders, batch, seed) for batch in batches(fights, 50))
        total = Tally()
        for tally in in_processes(_play_batch, tasks, jobs if fights > 200 else 1):
            total = total.plus(tally)
            progress(total.fights / fights)
        return total
    mixes = policies(tables, contenders, preparing)
    # The kernel has one table for all rounds, so it serves only while nobody minds the limit.
    if rounds := usual_rounds(tables, mixes):
        play = sampler(tables, [mix.usual for mix in mixes], seed, rounds)
        tally = _in_batches(play, fights, jobs, progress)
        if rounds == tables.rules.round_limit or not tally.draws:
            return tally
    return _by_endings(round_distribution(tables, mixes, progress), fights, seed)


def _by_endings(exact: RoundDistribution, fights: int, seed: int) -> Tally:
    """Draws each fight's result and length from their exact distribution."""
    chances = np.append(exact.endings, exact.odds.draw)
    generator = np.random.default_rng(dice(seed, "endings").getrandbits(64))
    counts = generator.multinomial(fights, chances / chances.sum()).tolist()
    lengths = [min(index // 2, len(exact.endings) - 1) for index in range(len(counts))]
    rounds, squared_rounds = (int(np.dot(counts, np.array(lengths, object) ** n)) for n in (1, 2))
    return Tally(sum(counts[0:-1:2]), sum(counts[1::2]), counts[-1], rounds, squared_rounds)


def _in_batches(
    play: Callable[[range], list[int]], fights: int, jobs: int, progress: Progress
) -> Tally:
    starts = iter(range(0, fights, _BATCH))  # Each thread takes the next batch when it is free.

    def work(_job: int, _watch: Progress) -> Tally:
        total = Tally()
        for start in starts:
            total = total.plus(play(batch := range(start, min(start + _BATCH, fights))))
            progress(batch.stop / fights)
        return total

    return reduce(Tally.plus, in_threads(work, range(jobs), [1] * jobs, unwatched, jobs))


def play_fights(duel: Duel, players: Sequence[Player], numbers: Iterable[int], seed: int) -> Tally:
    """Plays by the game's own rules, for players that no table can describe. Raises a forfeit."""
    total = Tally()
    for number in numbers:
        fight = play_fight(duel, players, dice(seed, "fight", number))
        if fight.forfeit:
            raise fight.forfeit
        total = total.with_fight(fight.outcome.result, fight.rounds)
    return total


def _play_batch(duel: Duel, contenders: Sequence[Contender], numbers: range, seed: int) -> Tally:
    return play_fights(duel, [strategy_for(duel, one) for one in contenders], numbers, seed)


def batches(fights: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, fights)) for first in range(0, fights, size))
