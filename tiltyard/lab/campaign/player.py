"""Whoever sits or stands across from the knight."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from random import Random

from tiltyard.core.game import Player
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.campaign.content import RIVALS
from tiltyard.games.campaign.contests import TOURNEY
from tiltyard.games.campaign.game import Campaign, CampaignView
from tiltyard.games.campaign.journey import BUILDS
from tiltyard.games.cards.opponents import OPPONENTS
from tiltyard.games.duel.game import DuelView
from tiltyard.games.duel.rules import Build
from tiltyard.games.duel.strategies import PERFECT, STRATEGIES
from tiltyard.lab.arrays import Array
from tiltyard.lab.cache import cached
from tiltyard.lab.duel.arena import Arena
from tiltyard.lab.duel.solution import Solution, solve_layers


@lru_cache(maxsize=1024)
def solved_tourney(knight: Build, rival: Build) -> Solution:
    """Health is counted in wounds, so a stronger knight's tables are a corner of the weakest's.
    And of agility, only who has more matters."""
    agility = min(max(knight.agility, rival.agility - 1), rival.agility + 1)
    arena = Arena(TOURNEY, (knight, rival))
    tables = _tables(Build(1, agility, knight.endurance), rival)
    values, first, second = (table[:, : arena.shape[1]] for table in tables)
    return Solution(arena, values, (first, second))


@cache
def _tables(knight: Build, rival: Build) -> Sequence[Array]:
    def solve() -> list[Array]:
        arena = Arena(TOURNEY, (knight, rival))
        tables = solve_layers(arena, [arena.start[1]] * arena.start[0], unwatched)
        return [table.astype("float32") for table in tables]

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
    from tiltyard.lab.cards.player import master  # Few runs meet the house, and SciPy loads slowly.

    return master(view.cards, rng)


def best_player(_campaign: Campaign, _progress: Progress) -> Player:
    """Any compiling is done now, and not in the final."""
    solved_tourney(RIVALS[0].build, RIVALS[-1].build)
    return rivals
