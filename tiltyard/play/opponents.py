"""Computer players, by name."""

from typing import Any

from tiltyard.core.game import Game, Player
from tiltyard.core.names import unknown_name
from tiltyard.games.registry import entry


def opponent_names(game: str) -> list[str]:
    return list(entry(game).opponents)


def opponent(game_name: str, name: str, game: Game[Any, Any]) -> Player:
    known = entry(game_name).opponents
    if name not in known:
        raise unknown_name(name, opponent_names(game_name))
    return known[name]
