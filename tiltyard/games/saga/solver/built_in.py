"""The saga's built-in bots, by name."""

from collections.abc import Mapping

from tiltyard.core.game import Player
from tiltyard.core.names import is_users_bot, unknown_name
from tiltyard.games.saga.solver.careful import careful
from tiltyard.games.saga.solver.newcomer import newcomer
from tiltyard.games.saga.solver.rote import rote

BOTS: Mapping[str, Player] = {
    "random": lambda view, rng: rng.choice(view.legal_moves),
    "rote": rote,
    "newcomer": newcomer,
    "careful": careful,
}


def check_name(bot: str) -> None:
    if bot not in BOTS and not is_users_bot(bot):
        raise unknown_name(bot, BOTS)


def unless_forced(bot: Player) -> Player:
    """Like a person, a bot is not asked when it has only one move."""
    return lambda view, rng: bot(view, rng) if view.legal_moves[1:] else view.legal_moves[0]
