"""What a table of match-ups says about each build and each stat."""

from collections import defaultdict
from itertools import permutations
from statistics import fmean

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.match_ups import PRECISION, MatchUps

_VISIBLE = 1e-3  # A smaller difference does not show in the report's figures.


class Standings:
    def __init__(self, table: MatchUps) -> None:
        self.table = table
        self._edge = table.win - table.win.T
        means = (1 + self._edge.mean(axis=1)) / 2
        self.scores: dict[Build, float] = dict(zip(table.builds, means.tolist(), strict=True))
        """Each build's mean score against a random build, with a draw as half a win."""

    def ranking(self) -> list[Build]:
        return sorted(self.scores, key=lambda build: -self.scores[build])

    def worst_foe(self, build: Build) -> Build | None:
        """The build that does best against this one, or None if none has an edge over it."""
        edges = self._edge[self.table.builds.index(build)]
        return self.table.builds[int(edges.argmin())] if edges.min() < -PRECISION else None

    def unbeaten(self) -> list[Build]:
        return [build for build in self.scores if not self.worst_foe(build)]

    def by_level(self, stat: int) -> dict[int, float]:
        """The mean score of the builds that have each value of the stat."""
        groups = defaultdict(list)
        for build, score in self.scores.items():
            groups[build[stat]].append(score)
        return {level: fmean(groups[level]) for level in sorted(groups)}

    def point_worth(self) -> list[float]:
        """For each stat, the mean gain from moving a point into it. Empty if none can move."""
        gains = defaultdict(list)
        for build, score in self.scores.items():
            for into, out_of in permutations(range(len(build)), 2):
                moved = Build(*(n + (k == into) - (k == out_of) for k, n in enumerate(build)))
                if moved in self.scores:
                    gains[into].append(self.scores[moved] - score)
        return [fmean(gains[stat]) for stat in sorted(gains)]

    def best_stat(self) -> int | None:
        """The stat in which a point is worth most, or None if no stat is clearly ahead."""
        worth = self.point_worth()
        leaders = [stat for stat, gain in enumerate(worth) if gain > max(worth) - _VISIBLE]
        return leaders[0] if len(leaders) == 1 else None
