"""Fights played move by move, exactly as `tiltyard duel` plays them."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.game import Result
from tiltyard.core.match import Match
from tiltyard.core.progress import Progress
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.example import BUILDS, PRINTED, Printed, play_example
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.solver.policies import strategy_for
from tiltyard.games.duel.solver.round_distribution import RoundDistribution
from tiltyard.games.duel.solver.simulation import Tally
from tiltyard.games.duel.solver.tables import DuelTables, Odds

MAX_FIGHTS = 500
MAX_ROUNDS = 60_000  # These take a few seconds. A limit in rounds lets a seed fix the result.


class Fight(NamedTuple):
    seed: int
    rounds: list[Round]
    result: Result


class Scenario(NamedTuple):
    """The course of a fight under one pair of strategies: exact, or the mean of a series."""

    strategies: tuple[str, str]
    distribution: RoundDistribution
    is_exact: bool

    def over_by(self, share: float) -> int:
        """The first round by which this share of all fights has ended. A draw ends at the last."""
        ended = np.cumsum(self.distribution.endings.sum(axis=1))
        return min(int(np.searchsorted(ended, share - 1e-9)), len(ended) - 1)


def play_series(
    tables: DuelTables, names: Sequence[str], fights: int, seed: int, progress: Progress
) -> list[Fight]:
    """Plays fights with consecutive seeds, so that the reader can watch any of them again."""
    duel, fights = tables.duel, min(fights, MAX_FIGHTS)
    players = {seat: strategy_for(tables.duel, name) for seat, name in enumerate(names)}
    series: list[Fight] = []
    seeds, rounds = count(seed), 0
    while len(series) < fights and rounds < MAX_ROUNDS:
        match = Match(duel, next(seeds), players)
        played = [one for step in match.advance() for one in step.events if isinstance(one, Round)]
        assert match.outcome
        series.append(Fight(match.seed, played, match.outcome.result))
        rounds += len(played)
        progress(max(len(series) / fights, min(rounds / MAX_ROUNDS, 1)))
    return series


def tally_of(series: Sequence[Fight]) -> Tally:
    tally = Tally()
    for fight in series:
        tally = tally.with_fight(fight.result, len(fight.rounds))
    return tally


def sampled_distribution(tables: DuelTables, series: Sequence[Fight]) -> RoundDistribution:
    """The same means as the exact `round_distribution` gives, taken over these fights alone."""
    longest = max(len(fight.rounds) for fight in series)
    endings, health, stamina = np.zeros((3, longest + 1, 2))
    reached = np.zeros((longest + 1, 1))
    start = tables.duel.start()
    for _seed, rounds, result in series:
        end = len(rounds) + 1
        health[:end] += [start.health, *(played.health for played in rounds)]
        health[end:] += rounds[-1].health
        stamina[:end] += [start.stamina, *(played.stamina for played in rounds)]
        reached[:end] += 1
        endings[end - 1] += (result == "win", result == "loss")
    tally, n = tally_of(series), len(series)
    odds = Odds(tally.wins / n, tally.losses / n, tally.draws / n, tally.mean_rounds)
    return RoundDistribution(odds, endings / n, health / n / UNIT, stamina / reached / UNIT)


def statement_example(rules: DuelRules) -> list[tuple[Printed, Round]]:
    """Pairs each printed round with the played one. Empty if the rules cannot play all five."""
    try:
        for build in BUILDS:
            rules.check_build(build)
        played = play_example(rules)
        return list(zip(PRINTED, played, strict=True)) if len(played) == len(PRINTED) else []
    except Refusal:
        return []
