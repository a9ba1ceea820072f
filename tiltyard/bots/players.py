"""Bots in the places of the built-in players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tiltyard.bots import views
from tiltyard.bots.asking import Bot, ask, is_positional
from tiltyard.bots.process import BotProcess
from tiltyard.core.chance import draw
from tiltyard.core.game import Game, Player
from tiltyard.games.duel.game import Duel, DuelView
from tiltyard.games.duel.strategies import Strategy, Weights
from tiltyard.games.hero.game import Hero

Asker = Callable[[Sequence[views.View], float], list[dict[str, float]]]


@dataclass(frozen=True)
class _BotStrategy(Strategy):
    asker: Asker

    def weigh_all(self, positions: Sequence[DuelView]) -> Sequence[Weights]:
        return self.asker([views.of_duel(view, with_past=False) for view in positions], 0)

    def __call__(self, view: DuelView, rng: Random) -> str:
        seen = views.of_duel(view, with_past=self.reads == "history")
        return draw(self.asker([seen], rng.random())[0], rng)


def duel_strategy(bot: str | Bot) -> Strategy:
    """From path/to/bot.py:name, or from a function of this process."""
    asker, positional = _asker(bot)

    def weigh(view: DuelView) -> Weights:
        return asker([views.of_duel(view, with_past=not positional)], 0)[0]

    return _BotStrategy(weigh, "position" if positional else "history", asker)


def bot_player(bot: str | Bot, game: Game[Any, Any]) -> Player:
    if isinstance(game, Duel):
        return duel_strategy(bot)
    asker, _positional = _asker(bot)

    def play(view: Any, rng: Random) -> str:
        seen = views.of_hero(game, view) if isinstance(game, Hero) else views.of_cards(view)
        return draw(asker([seen], rng.random())[0], rng)

    return play


def _asker(bot: str | Bot) -> tuple[Asker, bool]:
    if isinstance(bot, str):
        process = BotProcess(bot)
        return process.ask, process.is_positional
    name = getattr(bot, "__name__", type(bot).__name__)
    return lambda seen, _seed: ask(bot, name, seen), is_positional(bot)
