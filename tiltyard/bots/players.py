"""Turns a bot, whether a program, a file or a function in this process, into a player."""

from collections.abc import Callable
from typing import Any

from tiltyard.bots import browser_sandbox
from tiltyard.bots.asking import Bot
from tiltyard.bots.confined_bot import ConfinedBot
from tiltyard.bots.function import BotFunction
from tiltyard.bots.process import BotFile, BotProcess
from tiltyard.bots.views import View
from tiltyard.core.chance import draw
from tiltyard.core.game import Player
from tiltyard.core.names import RUN

Runner = BotProcess | BotFunction | ConfinedBot


def started(bot: str | Bot) -> Runner:
    if not isinstance(bot, str):
        return BotFunction(bot)
    if browser_sandbox.current:
        return ConfinedBot(bot, browser_sandbox.current)
    return BotProcess(bot) if bot.startswith(RUN) else BotFile(bot)


def seated(bot: str | Bot, view_of: Callable[[Any], View]) -> Player:
    """Returns the bot as a player. `view_of` turns the game's own view into the bot's."""
    ask = started(bot).ask
    return lambda view, rng: draw(ask([view_of(view)], rng.random())[0], rng)
