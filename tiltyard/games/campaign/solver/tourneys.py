"""The equilibria of tourneys. Health is counted in wounds, so the tables of a weaker knight also
hold those of a stronger one. For agility, only who has more matters."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.contests import TOURNEY
from tiltyard.games.campaign.rules.journey import BUILDS
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.equilibrium import Equilibrium, solve_layers
from tiltyard.games.duel.solver.kernels.engines import LAB, Engine
from tiltyard.games.duel.solver.layout import Layout, Pair
from tiltyard.solving.cache import cached

_solved: dict[Pair, Equilibrium] = {}


def is_solved(knight: Build, rival: Build) -> bool:
    return _alike(knight, rival) in _solved


def solved_tourney(knight: Build, rival: Build, progress: Progress = unwatched) -> Equilibrium:
    """Solves no more than this knight needs, since a player is waiting."""
    return _solve(_alike(knight, rival), progress)


@lru_cache(maxsize=1024)
def shared_tourney(knight: Build, rival: Build) -> Equilibrium:
    """Solves for every strength at once, since the lab's bots will try them all."""
    weakest = _solve(_alike(knight._replace(strength=1), rival), unwatched, LAB)
    return weakest._replace(layout=Layout(TOURNEY, (knight, rival)))


def solve_every_tourney() -> None:
    for rival, endurance, lead in product(RIVALS, {one.endurance for one in BUILDS}, (-1, 0, 1)):
        shared_tourney(Build(1, rival.build.agility + lead, endurance), rival.build)


def _alike(knight: Build, rival: Build) -> Pair:
    agility = min(max(knight.agility, rival.agility - 1), rival.agility + 1)
    return knight._replace(agility=agility), rival


def _solve(builds: Pair, progress: Progress, engine: Engine | None = None) -> Equilibrium:
    def compute() -> Sequence[memoryview]:
        tables = solve_layers(layout, [layout.start[1]] * layout.start[0], progress, engine)
        return [_halved(table, engine) for table in tables]

    if builds not in _solved:
        layout = Layout(TOURNEY, builds)
        values, *mixes = cached(("tourney", TOURNEY, builds), compute)
        _solved[builds] = Equilibrium(layout, layout.shape[1], values, mixes)
    return _solved[builds]


def _halved(table: memoryview, engine: Engine | None) -> memoryview:
    """Single precision halves the memory. Only the lab can count on NumPy, which is far quicker."""
    if engine is not LAB:
        return memoryview(array("f", table))
    import numpy as np

    return np.asarray(table, np.float32).data
