"""Exact odds of a fight."""

from collections.abc import Sequence
from math import exp, nan

import numpy as np

from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.solver.kernels.backward import expect_row
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.policies import Contender, policies
from tiltyard.games.duel.solver.round_distribution import Odds, forward_odds
from tiltyard.games.duel.solver.solution import Policy, usual, usual_rounds
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array, flat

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
    tables: DuelTables, mixes: tuple[Policy, Policy], progress: Progress = unwatched
) -> Odds:
    widths, rounds = [tables.start[1]] * tables.start[0], usual_rounds(tables, mixes)
    [odds] = family_odds([tables], list(map(usual, mixes)), widths, rounds, part(progress, 0, 0.5))
    return odds or forward_odds(tables, mixes, part(progress, 0.5, 1))


def family_odds(
    family: Sequence[DuelTables],
    mixes: Sequence[Array],
    widths: Sequence[int],
    most_rounds: int,
    progress: Progress,
    with_rounds: bool = True,
) -> list[Odds | None]:
    """The odds of pairs that differ only in their starting position, within `widths`.

    One backward pass serves them all. It does not count the rounds, so a pair gets None unless its
    fights are proved to end within `most_rounds`.
    """
    if most_rounds <= _TILT:
        return [None] * len(family)
    sample, growth = family[0], exp(_TILT / most_rounds)
    shape = (len(widths) + 1, widths[0] + 1, sample.size)
    # Each row holds the worth of a win and of a loss, a round's factor and reward, a tolerance.
    means = [(1, 1, growth, 0, 0.01 * (growth - 1)), (1, 0, 1, 0, 5e-11), (0, 0, 1, 1, 1e-12)]
    terms = np.array(means[: 3 if with_rounds else 2])
    arrays = np.zeros((len(terms), *shape))
    arrays[:, :, 0], arrays[:, 0, :] = terms[:, 0, None, None], terms[:, 1, None, None]
    moves, rows_done = (sample.next_staminas, sample.outcomes), 0
    inputs = map(flat, (*mixes, terms[:, 2:]))
    expect = LAB.bind(expect_row, *moves, *inputs, shape[1], flat(arrays))
    for i, last in enumerate(widths, start=1):
        if not expect(i, last):
            break
        rows_done = i
        progress(i / len(widths))

    def odds_of(tables: DuelTables) -> Odds | None:
        tilted, win, *rounds = (float(table[tables.start]) for table in arrays)
        if tables.start[0] > rows_done or not 1 <= tilted < exp(_TAIL):
            return None
        win = min(max(win, 0.0), 1.0)
        return Odds(win, 1 - win, 0.0, rounds[0] if rounds else nan)

    return list(map(odds_of, family))
