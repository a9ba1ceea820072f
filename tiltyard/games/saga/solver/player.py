"""The second seat: the herald, a gambler with a habit, or the house."""

from random import Random

from tiltyard.core.chance import draw
from tiltyard.games.saga.rules import tavern, wagers
from tiltyard.games.saga.rules.game import SagaView


def gamblers(view: SagaView, rng: Random) -> str:
    run, cards = view.run, view.cards
    if not cards:
        return f"price {wagers.fair_price(run)}"
    if run.phase == "super":
        from tiltyard.games.cards.solver.player import master  # Most runs never need the solver.

        return master(cards, rng)
    if cards.table.phase != "throw":
        return rng.choice(view.legal_moves)
    return f"throw {draw(tavern.throws(cards.hand, run.gambler_likes), rng)}"
