"""Bots in the places of the built-in players."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import isclose
from random import Random
from typing import Any

from tiltyard.bots import views
from tiltyard.bots.asking import Bot, forfeit
from tiltyard.bots.function import BotFunction
from tiltyard.bots.process import BotProcess
from tiltyard.core.chance import draw
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.core.game import Game, Player
from tiltyard.games.duel.rules.game import Duel, DuelView
from tiltyard.games.duel.rules.parameters import ACTIONS
from tiltyard.games.duel.rules.strategies import Strategy, Weights
from tiltyard.games.hero.rules.game import Hero


@dataclass(frozen=True)
class BotStrategy(Strategy):
    bot: BotProcess | BotFunction
    seed: float = 0
    answered: dict[object, Weights] = field(default_factory=dict, compare=False)

    def weigh_all(self, positions: Sequence[DuelView]) -> Sequence[Weights]:
        return self.bot.ask([views.of_duel(view, with_past=False) for view in positions], self.seed)

    def __call__(self, view: DuelView, rng: Random) -> str:
        seen = views.of_duel(view, with_past=not self.bot.is_positional)
        [weights] = self.bot.ask([seen], rng.random())
        if self.bot.is_positional:
            mix = self._shares(view, weights)
            earlier = self.answered.setdefault((seen.me, seen.foe), mix)
            if not all(isclose(mix.get(one, 0), earlier.get(one, 0)) for one in ACTIONS):
                raise self.wavered(view)
        return draw(weights, rng)

    def afresh(self) -> "BotStrategy":
        """The same bot, loaded again and with other dice."""
        self.bot.restart()
        return replace(self, seed=self.seed + 1)

    def wavered(self, view: DuelView) -> Forfeit:
        cause = Refusal(
            "it is not positional, as it answered this position in two ways; to mix its moves, "
            "a positional bot must return weights"
        )
        return forfeit(self.bot.name, views.of_duel(view), cause)


def duel_strategy(given: str | Bot) -> Strategy:
    """From path/to/bot.py:name, or from a function of this process."""
    bot = _started(given)

    def weigh(view: DuelView) -> Weights:
        return bot.ask([views.of_duel(view, with_past=not bot.is_positional)])[0]

    return BotStrategy(weigh, "position" if bot.is_positional else "history", bot)


def bot_player(bot: str | Bot, game: Game[Any, Any]) -> Player:
    if isinstance(game, Duel):
        return duel_strategy(bot)
    started = _started(bot)

    def play(view: Any, rng: Random) -> str:
        seen = views.of_hero(game, view) if isinstance(game, Hero) else views.of_cards(view)
        return draw(started.ask([seen], rng.random())[0], rng)

    return play


def _started(bot: str | Bot) -> BotProcess | BotFunction:
    return BotProcess(bot) if isinstance(bot, str) else BotFunction(bot)
