"""Starts a bot that the user has named himself: a program, a file, or a function in this process.

Such a bot has all his rights, except in the browser. A class's bots come from `handed_in` instead.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from tiltyard.bots import browser_sandbox
from tiltyard.bots.asking import Bot, BotFunction
from tiltyard.bots.confined_bot import ConfinedBot
from tiltyard.bots.process import CHILD, BotFile, BotProcess
from tiltyard.bots.views import View
from tiltyard.core.chance import draw
from tiltyard.core.game import Player
from tiltyard.core.names import RUN
from tiltyard.sandbox.command_line import program_file, words_of
from tiltyard.sandbox.process import MODULE, start_plain
from tiltyard.sandbox.program import Program
from tiltyard.store.files import check_readable

Runner = BotProcess | BotFunction | ConfinedBot


def started(bot: str | Bot) -> Runner:
    if not isinstance(bot, str):
        return BotFunction(bot)
    if browser_sandbox.current:
        return ConfinedBot(bot, browser_sandbox.current)
    if bot.startswith(RUN):
        return BotProcess(bot, lambda: _program(_command(bot.removeprefix(RUN))))
    check_readable(bot.rpartition(":")[0])
    return BotFile(bot, lambda: _program([MODULE, CHILD, bot]))


def seated(bot: str | Bot, view_of: Callable[[Any], View]) -> Player:
    """Returns the bot as a player. `view_of` turns the game's own view into the bot's."""
    ask = started(bot).ask
    return lambda view, rng: draw(ask([view_of(view)], rng.random())[0], rng)


def _command(text: str) -> list[str]:
    program, *arguments = words_of(text) or [""]
    # A program in the current folder comes first. `which` finds launchers such as npx.cmd too.
    local = program_file(os.path.abspath(program))
    found = local if local and os.access(local, os.X_OK) else shutil.which(program)
    return [found or program, *arguments]


def _program(command: list[str]) -> Program:
    # Its errors go to the terminal, unless the full-screen interface would be garbled by them.
    is_full_screen = sys.stderr is not sys.__stderr__ and os.isatty(2)
    program = Program(start_plain(command, None, subprocess.PIPE if is_full_screen else None))
    program.megabytes = 16  # It may be asked about a whole table of positions at once.
    return program
