"""The knight's opponents, in tourneys and at cards."""

from functools import partial
from random import Random

from tiltyard.core.progress import Progress, Work, unwatched
from tiltyard.games.cards.rules.opponents import OPPONENTS
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGIES, Strategy
from tiltyard.games.duel.solver.equilibrium import solve_layers
from tiltyard.games.duel.solver.tables import DuelTables
from tiltyard.games.retired_campaign.rules.game import CampaignView, tourney
from tiltyard.solving.cache import cached

_solved: dict[Duel, Strategy] = {}


def rivals(view: CampaignView, rng: Random) -> str:
    rival = view.run.rival
    if view.duel and rival.style == PERFECT:
        return _solve(tourney(view.run))(view.duel, rng)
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


def _solve(duel: Duel, progress: Progress = unwatched) -> Strategy:
    """Solves with the knight seated first. Turning the seats would change the champion's mixes."""
    if duel not in _solved:
        tables = DuelTables.of(duel)
        solve = partial(solve_layers, tables, tables.widths, progress)
        champions_mixes = cached(("classic tourney", duel.builds), solve)[2]

        def weigh(view: DuelView) -> dict[str, float]:
            start = 4 * tables.offset(tables.position_of(view.foe, view.me))
            return dict(zip(ACTIONS, champions_mixes[start : start + 4], strict=True))

        _solved[duel] = Strategy(weigh, "position")
    return _solved[duel]
