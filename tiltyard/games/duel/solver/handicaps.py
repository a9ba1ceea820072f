"""Every pair of builds at every pair of starting healths.

A solved fight holds all fights with less health, so these cost no more than one table.
"""

from typing import NamedTuple

import numpy as np

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, unwatched
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.solver.equilibrium import Figure, expect, solve_layers
from tiltyard.games.duel.solver.families import Family, families_of
from tiltyard.games.duel.solver.kernels.engines import LAB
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

    def fill(family: Family, _progress: Progress) -> None:
        solved = _scores_and_rounds(family)
        for tables in family.pairs:
            row, column = map(builds.index, tables.builds)
            i = -(-UNIT * healths[row] // tables.units[0])
            j = -(-UNIT * healths[column] // tables.units[1])
            scores, rounds = found[:, row, column] = solved[:, i[:, None], j]
            found[:, column, row] = 1 - scores.T, rounds.T

    in_threads(fill, families, [family.positions for family in families], unwatched, jobs)
    return Handicaps(*found)


def _scores_and_rounds(family: Family) -> Array:
    """The first fighter's mean score and the mean rounds, each by [i, j], at full stamina."""
    _values, *mixes = solve_layers(family.tables, family.widths, unwatched, LAB)
    figures = [Figure(1, 0, tolerance=1e-6), Figure(0, 0, reward=1, tolerance=1e-5)]
    means = expect(family.tables, family.widths, mixes, figures, unwatched, LAB)
    if np.isnan(means).any():
        raise Refusal("under these rules a perfect fight may never end")
    return np.reshape(means, (2, *family.shape))[..., -1]
