"""The card opponent that plays the equilibrium."""

from random import Random

from tiltyard.core.chance import draw
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.cards.solver.info_sets import deal_of, info_set_of, move_at
from tiltyard.games.cards.solver.solution import solve_deal


def master(view: CardsView, rng: Random) -> str:
    """Plays cards by the equilibrium plan. In an even game, no bet is better than another."""
    if view.table.phase not in ("swap", "throw"):
        return rng.choice(view.legal_moves)
    info_set = info_set_of(view)
    return move_at(info_set, draw(solve_deal(deal_of(view))[info_set], rng))
