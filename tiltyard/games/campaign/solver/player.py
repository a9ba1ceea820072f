"""The campaign's computer opponents, in tourneys and at cards."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from random import Random

from tiltyard.core.game import Player
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.contests import TOURNEY
from tiltyard.games.campaign.rules.game import Campaign, CampaignView
from tiltyard.games.campaign.rules.journey import BUILDS
from tiltyard.games.cards.rules.opponents import OPPONENTS
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES
from tiltyard.games.duel.solver.solution import Solution, solve_layers
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.solving.arrays import Array
from tiltyard.solving.cache import cached


@lru_cache(maxsize=1024)
def solved_tourney(knight: Build, rival: Build) -> Solution:
    """Solves a tourney. Health is counted in wounds, so a stronger knight's tables are a slice
    of the weakest knight's. For agility, only who has more matters."""
    agility = min(max(knight.agility, rival.agility - 1), rival.agility + 1)
    tables = DuelTables(TOURNEY, (knight, rival))
    arrays = _solved_arrays(Build(1, agility, knight.endurance), rival)
    values, first, second = (table[:, : tables.shape[1]] for table in arrays)
    return Solution(tables, values, (first, second))


@cache
def _solved_arrays(knight: Build, rival: Build) -> Sequence[Array]:
    def solve() -> list[Array]:
        tables = DuelTables(TOURNEY, (knight, rival))
        arrays = solve_layers(tables, [tables.start[1]] * tables.start[0], unwatched)
        return [table.astype("float32") for table in arrays]

    return cached(("tourney", TOURNEY, knight, rival), solve)


def solve_every_tourney() -> None:
    for rival, endurance, lead in product(RIVALS, {one.endurance for one in BUILDS}, (-1, 0, 1)):
        solved_tourney(Build(1, rival.build.agility + lead, endurance), rival.build)


def perfectly(view: DuelView, rng: Random) -> str:
    knight, rival = (view.foe, view.me) if view.seat else (view.me, view.foe)
    return solved_tourney(knight.build, rival.build).strategy(view, rng)


def rivals(view: CampaignView, rng: Random) -> str:
    rival = RIVALS[view.run.chapter]
    if view.duel:
        return (perfectly if rival.style == PERFECT else STRATEGIES[rival.style])(view.duel, rng)
    assert view.cards
    if view.run.phase == "tavern":
        return OPPONENTS[rival.tavern](view.cards, rng)
    # SciPy loads slowly, and few runs reach the Super Game.
    from tiltyard.games.cards.solver.player import master

    return master(view.cards, rng)


def best_player(_campaign: Campaign, _progress: Progress) -> Player:
    """Returns the opponents' player. It solves a tourney now, so the final need not compile."""
    solved_tourney(RIVALS[0].build, RIVALS[-1].build)
    return rivals
