from random import Random

from tiltyard.core.chance import draw
from tiltyard.core.game import Player
from tiltyard.core.progress import Progress
from tiltyard.games.cards.game import Cards
from tiltyard.games.cards.state import CardsView
from tiltyard.lab.cards.solution import solve_deal
from tiltyard.lab.cards.spots import deal_of, move_at, spot_of


def master(view: CardsView, rng: Random) -> str:
    """No bet is better than another in an even game, so only the cards are played by the plan."""
    if view.table.phase not in ("swap", "throw"):
        return rng.choice(view.legal_moves)
    spot = spot_of(view)
    return move_at(spot, draw(solve_deal(deal_of(view))[spot], rng))


def best_player(_cards: Cards, _progress: Progress) -> Player:
    return master
