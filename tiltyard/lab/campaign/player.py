"""Whoever sits or stands across from the knight."""

from functools import lru_cache
from random import Random

from tiltyard.core.game import Player
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.campaign.content import RIVALS
from tiltyard.games.campaign.contests import TOURNEY
from tiltyard.games.campaign.game import Campaign, CampaignView
from tiltyard.games.cards.opponents import OPPONENTS
from tiltyard.games.duel.game import DuelView
from tiltyard.games.duel.rules import Build
from tiltyard.games.duel.strategies import PERFECT, STRATEGIES
from tiltyard.lab.duel.arena import Arena
from tiltyard.lab.duel.solution import Solution, solve_layers


@lru_cache(maxsize=72)
def solved_tourney(knight: Build, rival: Build) -> Solution:
    """A few hundredths of a second each, so they are kept only in memory, in single precision."""
    arena = Arena(TOURNEY, (knight, rival))
    tables = solve_layers(arena, [arena.start[1]] * arena.start[0], unwatched)
    values, first, second = (table.astype("float32") for table in tables)
    return Solution(arena, values, (first, second))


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
    solved_tourney(
        RIVALS[0].build, RIVALS[-1].build
    )  # Any compiling is done now, not in the final.
    return rivals
