"""Computer players, by name."""

from collections.abc import Callable, Collection, Iterable
from importlib import import_module
from typing import Any

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.game import HUMAN, Game, Player
from tiltyard.core.names import is_bot_file, unknown_name
from tiltyard.core.progress import Progress, unwatched
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.spec import entry
from tiltyard.store.files import check_readable

Patience = Callable[[Callable[[Progress], Any]], Any]
"""How a front end waits for long work: it runs it, shows its progress, and returns its result."""

# Each comes from `best_player` in lab/GAME/player.py.
_SOLVED = {"duel": "perfect", "cards": "master", "campaign": "rivals"}


def reporting_to(progress: Progress) -> Patience:
    """For work that is itself a part of longer work."""
    return lambda work: work(progress)


silently = reporting_to(unwatched)


def opponent_names(game: str) -> list[str]:
    return [*entry(game).opponents, *([_SOLVED[game]] if game in _SOLVED else [])]


def check_names(game: str, names: Iterable[str]) -> None:
    for name in names:
        if is_bot_file(name):
            check_readable(name.rpartition(":")[0])
        elif name not in (HUMAN, *opponent_names(game)):
            raise unknown_name(name, opponent_names(game))


def check_trusted(names: Iterable[str], trusted: Collection[str]) -> None:
    """A record may come from anyone, so code that it names runs only if the user names it too."""
    for name in names:
        if is_bot_file(name) and name not in trusted:
            raise Refusal(
                "this game's opponent is a bot file, which is code; to run it, add --bot {name}",
                name=name,
            )


def needs_solving(game: str, names: Iterable[str]) -> bool:
    return any(name == _SOLVED.get(game) for name in names)


def opponent(game_name: str, name: str, game: Game[Any, Any], wait: Patience = silently) -> Player:
    known = entry(game_name).opponents
    if name in known:
        return known[name]
    if is_bot_file(name):
        from tiltyard.games.duel.bots import bot_player

        return bot_player(name, game)
    if not opponent_names(game_name):
        raise Refusal(
            "{game} has no built-in players, so '{name}' is unknown; give a function or a bot file",
            game=game_name,
            name=excerpt(name),
        )
    if name != _SOLVED.get(game_name):
        raise unknown_name(name, opponent_names(game_name))

    def solve(progress: Progress) -> Any:
        return import_module(f"tiltyard.games.{game_name}.solver.player").best_player(
            game, progress
        )

    with needing_libraries():
        player: Player = wait(solve)
    return player
