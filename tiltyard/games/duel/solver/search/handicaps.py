"""Every pair of builds at every pair of starting healths.

A solved fight holds all fights with less health, so these cost no more than one table.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.equilibrium import Figure, expect, solve_layers
from tiltyard.games.duel.solver.families import families_of, positions_of, widths_of
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array
from tiltyard.solving.workers import in_threads


class Handicaps(NamedTuple):
    """Each array is [build, foe, the build's health, the foe's], under perfect play."""

    scores: Array
    rounds: Array

    def at(self, picks: Array) -> "Handicaps":
        """Takes [candidate, build]: the number of a health. Gives [candidate, build, foe]."""
        builds = np.arange(picks.shape[1])
        cells = (builds[:, None], builds, picks[:, :, None], picks[:, None, :])
        return Handicaps(self.scores[cells], self.rounds[cells])


def handicaps(rules: DuelRules, healths: Array, jobs: int) -> Handicaps:
    """`healths` has a rising row of choices for each build. The round limit is ignored."""
    builds = rules.builds()
    most = dict(zip(map(str, builds), healths[:, -1].tolist(), strict=True))
    families = families_of(rules.changed({"build_health": most}), PERFECT)
    found = np.zeros((2, len(builds), len(builds), *[healths.shape[1]] * 2))

    def fill(family: Sequence[DuelTables], _progress: Progress) -> None:
        solved = _scores_and_rounds(family)
        for tables in family:
            row, column = map(builds.index, tables.builds)
            i, j = (
                -(-UNIT * healths[b] // unit)
                for b, unit in zip((row, column), tables.units, strict=True)
            )
            scores, rounds = found[:, row, column] = solved[:, i[:, None], j]
            found[:, column, row] = 1 - scores.T, rounds.T

    in_threads(fill, families, list(map(positions_of, families)), unwatched, jobs)
    return Handicaps(*found)


def _scores_and_rounds(family: Sequence[DuelTables]) -> Array:
    """[(score, rounds), i, j], at full stamina."""
    sample, widths = family[0], widths_of(family)
    _values, *mixes = solve_layers(sample, widths, unwatched, LAB)
    figures = [Figure(1, 0, tolerance=1e-6), Figure(0, 0, reward=1, tolerance=1e-5)]
    means = expect(sample, widths, mixes, figures, unwatched, LAB)
    if np.isnan(means).any():
        raise Refusal("under these rules a perfect fight may never end")
    return np.reshape(means, (2, len(widths) + 1, widths[0] + 1, -1))[..., -1]
