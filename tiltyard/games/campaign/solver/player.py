"""The campaign's computer opponents, in tourneys and at cards."""

from functools import partial
from random import Random

from tiltyard.core.progress import Work
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.game import CampaignView
from tiltyard.games.cards.rules.opponents import OPPONENTS
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES


def rivals(view: CampaignView, rng: Random, in_the_lab: bool = False) -> str:
    """The solvers are imported when a run first needs them, and many runs never do."""
    rival = RIVALS[view.run.chapter]
    if view.duel and rival.style == PERFECT:
        return perfectly(view.duel, rng, in_the_lab)
    if view.duel:
        return STRATEGIES[rival.style](view.duel, rng)
    assert view.cards
    if view.run.phase == "tavern":
        return OPPONENTS[rival.tavern](view.cards, rng)
    from tiltyard.games.cards.solver.player import master

    return master(view.cards, rng)


def perfectly(view: DuelView, rng: Random, in_the_lab: bool) -> str:
    from tiltyard.games.campaign.solver import tourneys

    knight, rival = (view.foe, view.me) if view.seat else (view.me, view.foe)
    solve = tourneys.shared_tourney if in_the_lab else tourneys.solved_tourney
    return solve(knight.build, rival.build).strategy(view, rng)


def preparation(view: CampaignView) -> Work | None:
    """The champion's tourney is solved when he is met."""
    if not view.duel or RIVALS[view.run.chapter].style != PERFECT:
        return None
    from tiltyard.games.campaign.solver.tourneys import is_solved, solved_tourney

    builds = (view.duel.foe.build, view.duel.me.build)
    return None if is_solved(*builds) else partial(solved_tourney, *builds)
