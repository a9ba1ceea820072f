"""Exact odds of a fight."""

from collections.abc import Sequence
from math import exp, inf, nan

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part, unwatched
from tiltyard.games.duel.solver.kernels.backward import expect_row
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.policies import Contender, policies
from tiltyard.games.duel.solver.round_distribution import Odds, forward_odds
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
    tables: DuelTables, mixes: tuple[Array, Array], progress: Progress = unwatched
) -> Odds:
    return family_odds([tables], mixes, [tables.start[1]] * tables.start[0], progress)[0]


def family_odds(
    family: Sequence[DuelTables],
    mixes: tuple[Array, Array],
    widths: Sequence[int],
    progress: Progress,
    with_rounds: bool = True,
    max_forward_steps: float = inf,
) -> list[Odds]:
    """The odds of pairs that differ only in their starting position, within `widths`.

    One backward pass serves them all. It ignores the round limit, so a pair for which that is not
    proved harmless is played forward instead.
    """
    sample = family[0]
    growth = exp(min(_TILT / sample.rules.round_limit, 1))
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
        progress(0.5 * i / len(widths))

    def odds_of(index: int, tables: DuelTables) -> Odds:
        tilted, win, *rounds = (float(table[tables.start]) for table in arrays)
        in_time = tables.rules.round_limit > _TILT and 1 <= tilted < exp(_TAIL)
        if tables.start[0] <= rows_done and in_time:
            win = min(max(win, 0.0), 1.0)
            return Odds(win, 1 - win, 0.0, rounds[0] if rounds else nan)
        if (steps := tables.positions * tables.rules.round_limit) > max_forward_steps:
            raise Refusal(
                "these rules are too large for a table: {first} v {second} drags on to the round "
                "limit, which takes up to {count} billion steps to count, and the limit is {limit} "
                "billion; lower round_limit or the health",
                first=tables.builds[0],
                second=tables.builds[1],
                count=round(steps / 1e9, 1),
                limit=round(max_forward_steps / 1e9),
            )
        share = 0.5 / len(family)
        return forward_odds(
            tables, mixes, part(progress, 0.5 + index * share, 0.5 + (index + 1) * share)
        )

    return [odds_of(index, tables) for index, tables in enumerate(family)]
