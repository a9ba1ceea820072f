"""The program that runs a bot file. Pickled views come in, and a line goes out for each list."""

import os
import pickle
import sys
from contextlib import suppress
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from tiltyard.bots.asking import ask, forfeit, is_positional, raised
from tiltyard.bots.seeding import GlobalDice
from tiltyard.bots.wire import line_of, plain_refusal
from tiltyard.core.errors import Refusal
from tiltyard.sandbox.lifeline import exit_with_parent
from tiltyard.sandbox.process import PARENT


def main() -> None:
    spec = sys.argv[1]
    # The pipes move to private descriptors, so the bot's print() goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    printed = os.fdopen(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.stdout = sys.stderr = sys.stderr if os.isatty(2) else printed

    def reply(answer: object, refusal: Refusal | None = None) -> None:
        if refusal:
            with suppress(ValueError):  # The bot may have closed it.
                printed.flush()
        replies.write(line_of([answer, refusal and plain_refusal(refusal)]))
        replies.flush()

    dice, path = GlobalDice(), os.path.abspath(spec.rpartition(":")[0])
    try:
        bot = _load(spec, path)
    except Refusal as refusal:
        reply(None, refusal)
        return
    reply(is_positional(bot))
    while True:
        views, seed = pickle.load(requests)
        if seed is not None:
            dice.seed(seed)
        try:
            answers = ask(bot, spec, views, path)
        except Refusal as refusal:
            reply(None, refusal)
            continue
        if len(answers) == len(answers[0]) == 1:  # A lone move needs no JSON.
            os.write(replies.fileno(), "{}\n".format(*answers[0]).encode())
        else:
            reply(answers)


def _load(spec: str, path: str) -> Any:
    given, _, name = spec.rpartition(":")
    try:
        bot = getattr(_imported(path), name, None)
        bot = bot() if isinstance(bot, type) else bot
    except BaseException as error:
        raise forfeit(spec, None, raised(error, path)) from None
    if not callable(bot):
        raise Refusal("{place}: there is no function '{name}' in this file", place=given, name=name)
    return bot


def _imported(path: str) -> ModuleType:
    """Imports the file under its own name, unless that would hide another module."""
    folder, file = os.path.split(path)
    name = file[: -len(".py")].replace(".", "_")
    if name in sys.modules or name in sys.stdlib_module_names:
        name += "_bot"
    sys.path.insert(0, folder)  # The bot may import the modules beside it.
    sys.argv = [path]
    sys.dont_write_bytecode = True  # Cached code would miss an edit made within the same second.
    spec = ModuleSpec(name, loader := SourceFileLoader(name, path), origin=path)
    spec.has_location = True  # This gives the bot its __file__.
    sys.modules[name] = module = module_from_spec(spec)
    loader.exec_module(module)
    return module


if __name__ == "__main__":
    exit_with_parent(int(os.environ[PARENT]))
    try:
        main()
    except (OSError, EOFError, pickle.UnpicklingError, KeyboardInterrupt):
        os._exit(1)  # The game's process has ended, or the bot has asked to stop.
