"""Exact odds of a fight: by one backward pass, or round by round if the limit could matter."""

from collections.abc import Sequence
from math import exp, nan

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.solver.equilibrium import Figure, expect
from tiltyard.games.duel.solver.families import Family
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.policies import Contender, policies
from tiltyard.games.duel.solver.round_distribution import round_distribution
from tiltyard.games.duel.solver.solution import ByRound, usual_rounds
from tiltyard.games.duel.solver.tables import DuelTables, Odds
from tiltyard.solving.arrays import flat

# By Markov's inequality, if the mean of e^(40 * rounds / limit) is below e^14, then under e^-26
# of all fights meet the round limit, and it changes no figure.
_TILT, _TAIL = 40, 14


def exact_odds(
    tables: DuelTables, names: Sequence[Contender], progress: Progress = unwatched
) -> Odds:
    tables.check_solvable()
    mixes = policies(tables, names, part(progress, 0, 0.6))
    return odds_of_mixes(tables, mixes, part(progress, 0.6, 1))


def odds_of_mixes(
    tables: DuelTables, mixes: tuple[ByRound, ByRound], progress: Progress = unwatched
) -> Odds:
    [odds] = family_odds(Family([tables]), mixes, part(progress, 0, 0.5), with_rounds=True)
    return odds or round_distribution(tables, mixes, part(progress, 0.5, 1), odds_only=True).odds


def family_odds(
    family: Family, mixes: Sequence[ByRound], progress: Progress, with_rounds: bool
) -> list[Odds | None]:
    """The odds of each pair of the family.

    One backward pass serves them all. It does not count the rounds, so a pair gets None unless its
    fights are proved to end while both fighters still keep to their usual mixes.
    """
    most_rounds = usual_rounds(family.tables, mixes)
    if most_rounds <= _TILT:
        return [None] * len(family.pairs)
    growth = exp(_TILT / most_rounds)
    figures = [Figure(1, 1, growth, tolerance=0.01 * (growth - 1)), Figure(1, 0, tolerance=5e-11)]
    if with_rounds:
        figures.append(Figure(0, 0, reward=1, tolerance=1e-12))
    usual = [flat(mix.usual) for mix in mixes]
    found = expect(family.tables, family.widths, usual, figures, progress, LAB)
    arrays = np.reshape(found, (len(figures), *family.shape))

    def odds_of(tables: DuelTables) -> Odds | None:
        tilted, win, *rounds = (float(table[tables.start]) for table in arrays)
        if not 1 <= tilted < exp(_TAIL):
            return None
        win = min(max(win, 0.0), 1.0)
        return Odds(win, 1 - win, 0.0, rounds[0] if rounds else nan)

    return list(map(odds_of, family.pairs))
