"""Sampled fights. Only sums are kept, so memory does not grow with their number."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from threading import Lock
from typing import NamedTuple

import numpy as np

from tiltyard.core.chance import dice
from tiltyard.core.errors import Forfeit
from tiltyard.core.game import Player
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.rules.game import Duel, fight_moves
from tiltyard.games.duel.solver.layout import MAX_STAMINA_PAIRS
from tiltyard.games.duel.solver.policies import Contender, has_memory, policies, strategy_for
from tiltyard.games.duel.solver.round_distribution import RoundDistribution, round_distribution
from tiltyard.games.duel.solver.solution import Policy, usual, usual_rounds
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.workers import cores, in_processes, in_threads

Z_95 = 1.959963984540054  # 95% of a normal distribution lies within this many deviations
OnForfeit = Callable[[int, Forfeit], object]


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
            strategy_for(tables, one, preparing)  # This solves once, and caches for the workers.
        return _by_the_rules(tables, contenders, fights, seed, jobs, progress)
    return by_kernel(tables, policies(tables, contenders, preparing), fights, seed, jobs, progress)


def by_kernel(
    tables: DuelTables,
    mixes: tuple[Policy, Policy],
    fights: int,
    seed: int,
    jobs: int,
    progress: Progress,
) -> Tally:
    """The kernel has one table for all rounds, so it serves only while nobody minds the limit."""
    from tiltyard.games.duel.solver.sampler import sampler

    if rounds := usual_rounds(tables, mixes):
        play = sampler(tables, list(map(usual, mixes)), seed, rounds)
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
    return Tally(
        *(sum(counts[0:-1:2]), sum(counts[1::2]), counts[-1]),
        *(
            sum(n * length**power for n, length in zip(counts, lengths, strict=True))
            for power in (1, 2)
        ),
    )


def _in_batches(
    play: Callable[[range], list[int]], fights: int, jobs: int, progress: Progress
) -> Tally:
    pending, lock = batches(fights, 20_000), Lock()

    def work(_job: int, _watch: Progress) -> Tally:
        total = Tally()
        while True:
            with lock:
                batch = next(pending, None)
            if batch is None:
                return total
            total = total.plus(play(batch))
            progress(batch.stop / fights)

    total = Tally()
    for tally in in_threads(work, range(jobs), [1] * jobs, unwatched, jobs):
        total = total.plus(tally)
    return total


def play_fights(
    duel: Duel,
    players: Sequence[Player],
    numbers: range,
    seed: int,
    on_forfeit: OnForfeit | None = None,
) -> Tally:
    """Plays fights by the game's own rules, for players that no table can describe. A forfeit
    loses one fight if `on_forfeit` is given; otherwise it is raised."""
    total = Tally()
    for number in numbers:
        total = total.plus(_play_fight(duel, players, dice(seed, "fight", number), on_forfeit))
    return total


def _play_fight(
    duel: Duel, players: Sequence[Player], rng: Random, on_forfeit: OnForfeit | None
) -> Tally:
    state = duel.start()
    try:
        for _move, reached in fight_moves(duel, players, rng):
            state = reached
    except Forfeit as forfeit:
        if on_forfeit is None:
            raise
        on_forfeit(seat := duel.mover(state), forfeit)
        return Tally(seat, 1 - seat, 0, state.rounds, state.rounds**2)
    outcome = duel.outcome(state)
    assert outcome
    wins, losses, draws = (int(outcome.result == result) for result in ("win", "loss", "draw"))
    return Tally(wins, losses, draws, state.rounds, state.rounds**2)


def _by_the_rules(
    tables: DuelTables,
    contenders: Sequence[Contender],
    fights: int,
    seed: int,
    jobs: int,
    progress: Progress,
) -> Tally:
    tasks = ((DuelTables.of(tables.duel), contenders, batch, seed) for batch in batches(fights, 50))
    total = Tally()
    for tally in in_processes(_play_batch, tasks, jobs if fights > 200 else 1):
        total = total.plus(tally)
        progress(total.fights / fights)
    return total


def _play_batch(
    tables: DuelTables, contenders: Sequence[Contender], numbers: range, seed: int
) -> Tally:
    players = [strategy_for(tables, one) for one in contenders]
    return play_fights(tables.duel, players, numbers, seed)


def batches(fights: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, fights)) for first in range(0, fights, size))
