"""The knight's opponents, in tourneys and at cards."""

from functools import partial
from random import Random

from tiltyard.core.progress import Progress, Work, unwatched
from tiltyard.games.cards.rules.opponents import OPPONENTS
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES
from tiltyard.games.duel.solver.equilibrium import Equilibrium, solve_layers
from tiltyard.games.duel.solver.layout import Layout
from tiltyard.games.retired_campaign.rules.contests import tourney
from tiltyard.games.retired_campaign.rules.game import CampaignView
from tiltyard.solving.cache import cached

_solved: dict[Duel, Equilibrium] = {}


def rivals(view: CampaignView, rng: Random) -> str:
    rival = view.run.rival
    if view.duel and rival.style == PERFECT:
        return _solve(tourney(view.run)).strategy(view.duel, rng)
    if view.duel:
        return STRATEGIES[rival.style](view.duel, rng)
    assert view.cards
    if view.run.phase == "tavern":
        return OPPONENTS[rival.tavern](view.cards, rng)
    from tiltyard.games.cards.solver.player import master  # Only the Super Game needs NumPy.

    return master(view.cards, rng)


def preparation(view: CampaignView) -> Work | None:
    """The work of solving the champion's tourney, if it has begun and is not solved yet."""
    if view.duel and view.run.rival.style == PERFECT and tourney(view.run) not in _solved:
        return partial(_solve, tourney(view.run))
    return None


def _solve(duel: Duel, progress: Progress = unwatched) -> Equilibrium:
    """Solves with the knight seated first. Turning the seats would change the champion's mixes."""
    if duel not in _solved:
        layout = Layout.of(duel)
        solve = partial(solve_layers, layout, [layout.start[1]] * layout.start[0], progress)
        values, *mixes = cached(("classic tourney", duel.builds), solve)
        _solved[duel] = Equilibrium(layout, layout.shape[1], values, mixes)
    return _solved[duel]
